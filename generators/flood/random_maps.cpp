#include "generators/flood/random_maps.hpp"

#include "generators/flood/close_race.hpp"

namespace kaktus::flood_problem {
namespace {

Size size_with_two_cells(Random& random, int greatest_side) {
  Size size;
  while (size.area() < 2) size = grid::random_size(random, 1, greatest_side);
  return size;
}

Map escapable(Random& random, Size size) {
  for (;;) {
    Map map = with_distant_ends(scattered_rocks(random, size, random.between(38, 42)), random);
    if (solve_with_one_queue(map).value_or(0) < (size.rows + size.columns) / 3 || !has_few_paths(map))
      continue;
    add_harmless_sources(map, random, random.between(5, 40));
    if (has_few_paths(map)) return map;
  }
}

}  // namespace

Map tiny(Random& random, std::size_t index) {
  const Size size = size_with_two_cells(random, random.pick(std::array{4, 6, 8, 8}));
  Map map = scattered_rocks(random, size, random.pick(std::array{0, 10, 20, 35}));
  if (index % 2 == 0)
    place_ends_anywhere(map, random);
  else
    map = with_distant_ends(map, random);
  add_sources(map, random, random.pick(std::array{0, 1, 1, 1, 2, 2, 3, 5}));
  return map;
}

Map uniform(Random& random, std::size_t /*index*/) {
  const Size size = size_with_two_cells(random, max_side);
  Map map = scattered_rocks(random, size, random.between(0, 40));
  place_ends_anywhere(map, random);
  add_sources(map, random, random.between(0, 1 + size.area() / 50));
  return map;
}

Map largest(Random& random, std::size_t /*index*/) {
  return escapable(random, largest_size);
}

Map connected(Random& random, std::size_t /*index*/) {
  return escapable(random, grid::random_size(random, 9, max_side));
}

}  // namespace kaktus::flood_problem
