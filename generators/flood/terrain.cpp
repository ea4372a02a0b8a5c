#include "generators/flood/terrain.hpp"

namespace kaktus::flood_problem {

Map scattered_rocks(Random& random, Size size, int percent) {
  Map map(size, empty);
  for (const Cell cell : size)
    if (random.percent(percent)) map[cell] = rock;
  return map;
}

Map maze(Random& random, Size size) {
  Map map(size, rock);
  const Size rooms{(size.rows + 1) / 2, (size.columns + 1) / 2};
  const Cell root = random_cell(random, rooms);
  for (const auto [from, direction] : spanning_tree(random, rooms, root, random.between(85, 100))) {
    const Cell room{2 * from.row, 2 * from.column};
    const Cell door = neighbour(room, direction);
    map[room] = map[door] = map[neighbour(door, direction)] = empty;
  }
  // An even side leaves a wall along one edge, which should not always be the last.
  return turned(map, 2 * random.below(grid::symmetries / 2));
}

Map maze_with_gaps(Random& random, Size size, int gaps) {
  Map map = maze(random, size);
  for (; gaps > 0; --gaps) map[grid::random_cell(random, size)] = empty;
  return map;
}

Cell dig(Map& map, Cell from, grid::Direction direction, int length) {
  for (; length > 0; --length) map[from = neighbour(from, direction)] = empty;
  return from;
}

Cell dig_to_two_gates(Map& map, Cell home, int top_row) {
  map[home] = den;
  Cell fork;
  for (const grid::Direction side : {grid::left, grid::right})
    fork = dig(map, dig(map, dig(map, home, side, 1), grid::up, 3), opposite(side), 1);
  return dig(map, fork, grid::up, fork.row - top_row);
}

grid::Spread distances_from(const Map& map, Cell origin) {
  return flood_from(map, {origin});
}

void place_ends_anywhere(Map& map, Random& random) {
  const Cell start = random_cell(random, map.size());
  Cell home = start;
  while (home == start) home = random_cell(random, map.size());
  map[start] = hedgehog;
  map[home] = den;
}

void add_sources(Map& map, Random& random, int count) {
  for (; count > 0; --count)
    if (const Cell cell = random_cell(random, map.size()); map[cell] == empty) map[cell] = water;
}

void add_harmless_sources(Map& map, Random& random, int count) {
  for (; count > 0; --count) {
    Map wetter = map;
    add_sources(wetter, random, 1);
    if (wetter != map && solve_with_one_queue(wetter)) map = wetter;
  }
}

Map with_distant_ends(Map terrain, Random& random) {
  // The best of a few tries keeps the hedgehog out of small pockets.
  std::vector<Cell> region;
  const std::vector<Cell> free = terrain.find_all(empty);
  for (int tries = 0; tries < 3 && !free.empty(); ++tries)
    if (auto other = distances_from(terrain, random.pick(free)).order; other.size() > region.size())
      region = std::move(other);
  if (region.size() < 2) {
    place_ends_anywhere(terrain, random);
    return terrain;
  }
  terrain[region.front()] = hedgehog;
  terrain[region[region.size() - 1 - random.below(region.size() / 2)]] = den;
  return terrain;
}

}  // namespace kaktus::flood_problem
