#include "generators/pipe/rule_maps.hpp"

#include <algorithm>

namespace kaktus::pipe_problem {
namespace {

bool on_edge(Cell cell, Size size) {
  return cell.row == 0 || cell.column == 0 || cell.row == size.rows - 1 || cell.column == size.columns - 1;
}

// The fugitive stands on the first pipe of the pair, or comes to it from a cross.
Map pair_map(std::size_t number, bool arrives, Random& random) {
  const char first = pipe_types[number % 7];
  const auto second = static_cast<char>(no_pipe + static_cast<int>(number / 7 % 8));
  const Direction direction = grid::directions[number / 56 % 4];
  Map map{grid::Board(smallest_size, no_pipe), smallest_size.centre(), 2};
  map.pipes[map.start] = first;
  map.pipes[neighbour(map.start, direction)] = second;
  if (!arrives) return map;
  const auto order = grid::shuffled_directions(random);
  const Direction way_in = *std::find_if(
      order.begin(), order.end(), [&](Direction other) { return other != direction && opens(first, other); });
  return starting_at(map.pipes, neighbour(map.start, way_in), 3, random, cross);
}

// A ring with dead ends outside it. Whoever goes the long way round first has no time left for them.
Map ring(Random& random) {
  const Size inner = grid::random_size(random, 2, 6);
  const Size size{inner.rows + 4, inner.columns + 4};
  Plan plan(size, 0);
  std::vector<Cell> cells;
  Cell cell{2, 2};
  for (const Direction direction : {grid::right, grid::down, grid::left, grid::up}) {
    const int length = (direction == grid::right || direction == grid::left ? inner.columns : inner.rows) - 1;
    for (int step = 0; step < length; ++step, cell = neighbour(cell, direction)) {
      connect(plan, cell, direction);
      cells.push_back(cell);
    }
  }
  for (int tails = random.between(2, 6); tails > 0; --tails) {
    const Cell from = random.pick(cells);
    const Direction direction = random.pick(grid::directions);
    connect(plan, from, direction);
    connect(plan, neighbour(from, direction), direction);
  }
  const auto round = static_cast<int>(cells.size());
  return {build(plan, random), random.pick(cells), random.between(round / 2 + 1, round)};
}

}  // namespace

Maps pipe_pairs(Random& random, std::size_t index) {
  // Five inputs hold all 224 pairs.
  return several(max_maps, [&](std::size_t number) {
    return pair_map(index % 5 * max_maps + number, index / 5 % 2 == 1, random);
  });
}

Maps start_types(Random& random, std::size_t index) {
  return several(3 * pipe_types.size(), [&](std::size_t number) {
    const Size size = grid::random_size(random, min_side, 7);
    // Every neighbour opens towards the start, or none is there.
    const grid::Board pipes(size, index % 2 == 0 ? cross : no_pipe);
    return starting_at(pipes, size.centre(), 1 + static_cast<int>(number / 7), random,
                       pipe_types[number % 7]);
  });
}

Maps hour_limits(Random& random, std::size_t index) {
  constexpr std::array<int, 4> limits = {1, max_hours, 2, max_hours - 1};
  return several(limits.size(), [&](std::size_t number) {
    Map map = snake(random, grid::random_size(random, 6, 8), false);
    map.hours = limits[(index + number) % limits.size()];
    return map;
  });
}

Maps edge_starts(Random& random, std::size_t /*index*/) {
  return several(2 * grid::symmetries, [&](std::size_t number) {
    const Size size = grid::random_size(random, min_side, 9);
    const Cell start{0, number < grid::symmetries ? 0 : random.between(1, size.columns - 2)};
    const grid::Board pipes = turned(scattered_pipes(random, size, 60), number % grid::symmetries);
    return with_few_walks(starting_at(pipes, turned(start, size, number % grid::symmetries),
                                      random.between(2, 8), random, cross));
  });
}

Maps open_edges(Random& random, std::size_t /*index*/) {
  return several(20, [&](std::size_t) {
    grid::Board pipes = scattered_pipes(random, grid::random_size(random, min_side, 10), 0);
    std::vector<Cell> rim;
    for (const Cell cell : pipes.size())
      if (on_edge(cell, pipes.size())) rim.push_back(cell);
    for (const Cell cell : rim) pipes[cell] = cross;
    const Cell start = random.pick(rim);
    return with_few_walks({pipes, start, random.between(2, 9)});
  });
}

Maps loops(Random& random, std::size_t /*index*/) {
  return several(30, [&](std::size_t) { return with_few_walks(ring(random)); });
}

Maps two_maps(Random& random, std::size_t /*index*/) {
  return several(2, [&](std::size_t number) {
    const Size size = grid::random_size(random, min_side, number == 0 ? 7 : 6);
    const int hours = random.between(1, 6);
    return starting_anywhere(scattered_pipes(random, size, 60), hours, random);
  });
}

}  // namespace kaktus::pipe_problem
