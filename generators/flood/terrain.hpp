#pragma once

#include "generators/grid/shapes.hpp"
#include "reference/flood/solver.hpp"

// Landscapes of rocks and empty cells, and ways to put the hedgehog, the den and water on them.
namespace kaktus::flood_problem {

Map scattered_rocks(Random& random, Size size, int percent);
// Corridors one cell wide, with one way between any two places.
Map maze(Random& random, Size size);
// Up to `gaps` more cells are open, which makes loops.
Map maze_with_gaps(Random& random, Size size, int gaps);
// Opens a straight corridor that starts next to `from`, and returns where it ends.
Cell dig(Map& map, Cell from, grid::Direction direction, int length);
// Places the den, and a corridor that comes down from `top_row` and forks to its left and right sides.
// Returns the top.
Cell dig_to_two_gates(Map& map, Cell home, int top_row);

// Moves from `origin` over everything but rocks and the den, whatever the water does.
grid::Spread distances_from(const Map& map, Cell origin);

// On any two cells, whatever they held.
void place_ends_anywhere(Map& map, Random& random);
// On up to `count` empty cells.
void add_sources(Map& map, Random& random, int count);
// As many of `count` tries as leave the hedgehog a way home.
void add_harmless_sources(Map& map, Random& random, int count);

// A dry map on which the den lies in the farther half of what the hedgehog can reach.
Map with_distant_ends(Map terrain, Random& random);

}  // namespace kaktus::flood_problem
