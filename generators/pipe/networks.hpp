#pragma once

#include <cstdint>
#include <functional>

#include "generators/grid/shapes.hpp"
#include "reference/pipe/solver.hpp"

// Ways to lay pipes.
namespace kaktus::pipe_problem {

// The openings that each cell should have.
using Plan = grid::Grid<Openings>;

void connect(Plan& plan, Cell from, Direction direction);
grid::Board build(const Plan& plan, Random& random);

// Crosses with the given chance, and otherwise any of the eight types.
grid::Board scattered_pipes(Random& random, Size size, int cross_percent);
// Gives any of the eight types to each cell that has no pipe.
void add_clutter(grid::Board& pipes, Random& random);
// Every cell is joined to every other, and `loop_percent` of them get one more passage.
grid::Board network(Random& random, Size size, int loop_percent);

// Puts `type` under the start if one is given, and otherwise any pipe if there is none.
Map starting_at(grid::Board pipes, Cell start, int hours, Random& random, char type = no_pipe);
Map starting_anywhere(grid::Board pipes, int hours, Random& random);

// One pipe that is longer than any L, from the start; `clutter` fills the other cells at random.
Map snake(Random& random, Size size, bool clutter);

// Gives a new type to a cell in or next to the fugitive's reach.
void change_a_pipe(Map& map, Random& random);

// With so few walks, a solution that tries them all is still fast. The groups that test rules keep to such
// maps, so that slowness costs the points of one group only.
inline constexpr std::int64_t few_walks = 20'000;
bool has_few_walks(const Map& map);
// Lowers L as far as needed.
Map with_few_walks(Map map, std::int64_t limit = few_walks);

Maps several(std::size_t count, const std::function<Map(std::size_t number)>& make);

}  // namespace kaktus::pipe_problem
