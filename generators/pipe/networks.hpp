#pragma once

#include "generators/grid/shapes.hpp"
#include "reference/pipe/solver.hpp"

// Ways to lay pipes.
namespace kaktus::pipe_problem {

// The openings that each cell should have.
using Plan = grid::Grid<Openings>;

void connect(Plan& plan, Cell from, Direction direction);
// A type with at least these openings; a cross only where no other has them.
char type_with(Openings wanted, Random& random);
grid::Board build(const Plan& plan, Random& random);

// Crosses with the given chance, and otherwise any of the eight types.
grid::Board scattered_pipes(Random& random, Size size, int cross_percent);
// Every cell is joined to every other, and `loop_percent` of them get one more passage.
grid::Board network(Random& random, Size size, int loop_percent);

// Puts a pipe under the start if there is none.
Map starting_at(grid::Board pipes, Cell start, int hours, Random& random);
Map starting_anywhere(grid::Board pipes, int hours, Random& random);

}  // namespace kaktus::pipe_problem
