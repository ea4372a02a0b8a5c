#include "generators/flood/false_leads.hpp"

#include <cstdlib>

#include "generators/common/search.hpp"
#include "generators/flood/guided_search.hpp"

namespace kaktus::flood_problem {
namespace {

// Turns at every cell for as long as it can.
void dig_stairs(Map& map, Cell from, Cell to) {
  while (from != to) {
    if (from.column != to.column)
      from = dig(map, from, from.column < to.column ? grid::right : grid::left, 1);
    if (from.row != to.row) from = dig(map, from, from.row < to.row ? grid::down : grid::up, 1);
  }
}

int even_side(Random& random, std::size_t index) {
  return index < 2 ? max_side : 2 * random.between(8, max_side / 2);
}

// Two sources in the corners of one side race to the gate on that side: the lower one by stairs, and the
// upper one, which is just too late, with a single turn.
void add_rival_streams(Map& map, Cell home, grid::Direction side) {
  const int last = map.size().rows - 1;
  const int edge = side == grid::left ? 0 : last;
  const Cell gate = neighbour(home, side);
  dig_stairs(map, dig(map, gate, grid::down, 2), {last, edge});
  dig(map, dig(map, gate, side, std::abs(edge - gate.column)), grid::up, home.row);
  map[{last, edge}] = map[{0, edge}] = water;
}

}  // namespace

Map decoys(Random& random, std::size_t /*index*/) {
  const auto draw = [&] {
    const Size size = grid::random_size(random, 10, 16);
    return with_distant_ends(scattered_rocks(random, size, 33), random);
  };
  return common::draw_until(draw, misleads_guided_searches);
}

Map winding_water(Random& random, std::size_t index) {
  const int side = even_side(random, index);
  Map map({side, side}, rock);
  const Cell home{side / 2 + 1, side / 2 - 1};
  const Cell top = dig_to_two_gates(map, home, 0);
  for (const grid::Direction direction : {grid::left, grid::right}) add_rival_streams(map, home, direction);
  // From here the hedgehog ties with the water of the longer stairs.
  map[dig(map, top, grid::right, side / 2 - 5)] = hedgehog;
  constexpr std::array<std::size_t, 4> turns = {0, 2, 1, 3};
  return turned(map, turns[index % turns.size()]);
}

Map winding_route(Random& random, std::size_t index) {
  const int steps = even_side(random, index) / 2 - 3;
  Map map({steps + 3, 2 * steps + 5}, rock);
  const Cell foot{steps, steps + 2};
  map[foot] = empty;
  // Stairs lead down one diagonal and up the other. Each has a slightly longer bypass with few turns.
  for (const grid::Direction side : {grid::left, grid::right}) {
    const Cell landing = dig(map, foot, side, 1);
    const Cell bend = dig(map, dig(map, landing, grid::down, 2), side, steps + 1);
    const Cell head = dig(map, bend, grid::up, steps + 2);
    dig_stairs(map, head, landing);
    map[head] = side == grid::left ? hedgehog : den;
  }
  return turned(map, random.below(grid::symmetries));
}

}  // namespace kaktus::flood_problem
