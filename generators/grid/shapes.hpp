#pragma once

#include <cstddef>
#include <vector>

#include "harness/base/random.hpp"
#include "reference/grid/grid.hpp"

namespace kaktus::grid {

Size random_size(Random& random, int least_side, int greatest_side);
Cell random_cell(Random& random, Size size);
std::array<Direction, 4> shuffled_directions(Random& random);

// The eight ways to mirror and transpose a rectangle. The first four take its top edge to the top, the left,
// the bottom and the right; the others do so too, and reverse that edge.
inline constexpr std::size_t symmetries = 8;
Cell turned(Cell cell, Size size, std::size_t symmetry);
Direction turned(Direction direction, std::size_t symmetry);
Board turned(const Board& board, std::size_t symmetry);

void paste(Board& board, const Board& part, Cell corner);

struct Passage {
  Cell from;
  Direction direction;
};

// A random tree of passages over all the cells. It grows from its newest cell `winding` percent of the time,
// which makes long corridors, and otherwise from any.
std::vector<Passage> spanning_tree(Random& random, Size size, Cell root, int winding);

}  // namespace kaktus::grid
