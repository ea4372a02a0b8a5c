#include "generators/flood/sieges.hpp"

#include <algorithm>

#include "generators/flood/lakes.hpp"

namespace kaktus::flood_problem {
namespace {

// A corridor from the gate on that side of the den, whose last step has the given heading. Returns its end.
Cell dig_channel(Map& map, Cell home, grid::Direction side, grid::Direction heading, int length) {
  constexpr int clearance = 5;  // room for a lake and its bank
  const Cell gate = neighbour(home, side);
  if (heading == side) return dig(map, gate, side, length);
  if (heading != opposite(side))
    return dig(map, dig(map, gate, side, clearance), heading, length - clearance);
  const Cell bend = dig(map, gate, side, length - clearance);
  return dig(map, dig(map, bend, grid::down, clearance - 1), heading, 1);
}

void dig_way_round(Map& map, Cell start, Cell home) {
  const int last_row = map.size().rows - 1;
  const Cell corner = dig(map, dig(map, start, grid::left, start.column), grid::down, last_row - start.row);
  dig(map, dig(map, corner, grid::right, home.column), grid::up, last_row - home.row - 1);
}

// Fills the solid rock with sources and hollows that touch no corridor.
void add_pools(Map& map, Random& random) {
  const Map before = map;
  for (const Cell cell : before.find_all(rock)) {
    const auto is_solid = [&](grid::Direction direction) {
      const Cell other = neighbour(cell, direction);
      return !before.contains(other) || before[other] == rock;
    };
    if (std::all_of(grid::directions.begin(), grid::directions.end(), is_solid))
      map[cell] = random.pick(std::array{rock, rock, empty, empty, water});
  }
}

}  // namespace

Map sieges(Random& random, std::size_t index) {
  const int length = random.between(10, 18);
  const Size least{2 * length + 2, 2 * length + 13};
  Map map(index % 3 == 0 ? largest_size : least, rock);
  const Cell home{length + 1, length + 6};
  const Cell start = dig_to_two_gates(map, home, 1);
  dig_way_round(map, start, home);
  map[start] = hedgehog;
  map[neighbour(start, grid::up)] = water;
  for (const std::size_t number : {2 * index, 2 * index + 1}) {
    const grid::Direction side = (number + index / 2) % 2 == 0 ? grid::left : grid::right;
    const grid::Direction heading = grid::directions[number % 4];
    add_lake(map, dig_channel(map, home, side, heading, length), heading, number / 4);
  }
  if (index % 4 != 1) add_pools(map, random);
  // The two maps of one arrangement turn alike, and none is mirrored, so its four lakes stay different.
  constexpr std::array<std::size_t, 4> rotations = {0, 3, 6, 5};
  return turned(map, rotations[index / 2 % rotations.size()]);
}

}  // namespace kaktus::flood_problem
