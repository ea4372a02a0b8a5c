#include "generators/pipe/shaped_maps.hpp"

#include <algorithm>

namespace kaktus::pipe_problem {
namespace {

Maps snakes_among(Random& random, bool clutter) {
  return several(20, [&](std::size_t) {
    return with_few_walks(snake(random, grid::random_size(random, min_side, 16), clutter));
  });
}

}  // namespace

Maps snakes(Random& random, std::size_t /*index*/) {
  return snakes_among(random, false);
}

Maps closed_neighbours(Random& random, std::size_t /*index*/) {
  return snakes_among(random, true);
}

Maps unequal_sides(Random& random, std::size_t /*index*/) {
  return several(2 * grid::symmetries, [&](std::size_t number) {
    const Size size = number < grid::symmetries
                          ? Size{min_side, max_side}
                          : Size{random.between(min_side, 12), random.between(13, max_side)};
    const Cell start{random.between(0, size.rows - 1), size.columns - random.between(1, 6)};
    const grid::Board pipes = turned(scattered_pipes(random, size, 55), number % grid::symmetries);
    return with_few_walks(
        starting_at(pipes, turned(start, size, number % grid::symmetries), max_hours, random, cross));
  });
}

Maps large_then_small(Random& random, std::size_t index) {
  Size size = index % 2 == 0 ? largest_size : grid::random_size(random, 16, 24);
  const int stride = index % 2 == 0 ? 7 : 2;
  return several(12, [&](std::size_t number) {
    // Each map ends one or a few lines before the last did, and its start looks over that edge.
    const Cell start{size.rows - 1, size.columns - 1};
    const int hours = random.between(3, 9);
    const Map map = starting_at(scattered_pipes(random, size, 75), start, hours, random, cross);
    (number % 2 == 0 ? size.rows : size.columns) -= random.between(1, stride);
    size = {std::max(size.rows, min_side), std::max(size.columns, min_side)};
    return with_few_walks(map);
  });
}

Maps largest_edges(Random& random, std::size_t index) {
  return several(grid::symmetries, [&](std::size_t symmetry) {
    grid::Board pipes = scattered_pipes(random, largest_size, 15);
    for (int along = 0; along < max_side; ++along)
      for (std::size_t edge = 0; edge < 4; ++edge) pipes[turned(Cell{0, along}, largest_size, edge)] = cross;
    const int along = index % 2 == 0 ? random.between(0, 3) : random.between(4, max_side / 2);
    return with_few_walks({pipes, turned(Cell{0, along}, largest_size, symmetry), max_hours});
  });
}

}  // namespace kaktus::pipe_problem
