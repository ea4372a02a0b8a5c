#include "generators/pipe/crowded_maps.hpp"

#include <algorithm>

#include "generators/common/search.hpp"
#include "reference/pipe/effort.hpp"

namespace kaktus::pipe_problem {
namespace {

constexpr int greatest_count = 2 * max_hours * (max_hours - 1) + 1;

// A line of crosses with straight teeth reaches every cell that full crosses do, each by one path.
Map comb(Random& random, Size size, int hours) {
  const bool upright = random.percent(50);
  Map map{grid::Board(size, upright ? '2' : '3'), size.centre(), hours};
  for (const Cell cell : size)
    if (upright ? cell.row == map.start.row : cell.column == map.start.column) map.pipes[cell] = cross;
  return map;
}

Map comb_of_exactly(Random& random, int count) {
  int radius = 0;
  while (2 * radius * (radius + 1) + 1 < count) ++radius;
  const int side = std::max(min_side, 2 * radius + 1);
  Map map = comb(random, {side, side}, radius + 1);
  std::vector<Cell> tips = reach(map).times.find_all(radius);
  random.shuffle(tips);
  tips.resize(static_cast<std::size_t>(2 * radius * (radius + 1) + 1 - count));
  for (const Cell tip : tips) map.pipes[tip] = no_pipe;
  return map;
}

Maps climbed(Random& random, const Map& first, int tries,
             const std::function<std::int64_t(const Map&)>& measure) {
  return {common::climb(
      first, tries, [&](Map& map) { change_a_pipe(map, random); }, measure)};
}

Maps climbed_with_few_walks(Random& random, const Map& first, int (*measure)(const grid::Spread&)) {
  return climbed(random, first, 200,
                 [&](const Map& map) { return has_few_walks(map) ? measure(reach(map)) : 0; });
}

bool is_upright(Direction direction) {
  return direction == grid::up || direction == grid::down;
}

// Returns where the pipe ends.
Cell lay_straight(grid::Board& pipes, Cell from, Direction direction, int length) {
  for (; length > 0; --length) pipes[from = neighbour(from, direction)] = is_upright(direction) ? '2' : '3';
  return from;
}

// A comb across the pipe that feeds it, so that its whole rim is reached in one hour.
void lay_crown(grid::Board& pipes, Cell centre, Direction heading, int radius) {
  for (const Direction side : grid::directions) {
    if (is_upright(side) == is_upright(heading)) continue;
    Cell cell = centre;
    for (int tooth = radius; tooth >= 0; --tooth, cell = neighbour(cell, side)) {
      pipes[cell] = cross;
      for (const Direction way : {heading, opposite(heading)}) lay_straight(pipes, cell, way, tooth);
    }
  }
}

// A limb takes just over half of the moves, which keeps what grows from it clear of its neighbours.
void lay_limb(grid::Board& pipes, Cell from, Direction heading, int moves, int forks) {
  const int length = moves / 2 + 1;
  const Cell end = lay_straight(pipes, from, heading, length);
  pipes[end] = cross;
  if (forks == 0) return lay_crown(pipes, end, heading, moves - length);
  for (const Direction direction : grid::directions)
    if (direction != opposite(heading)) lay_limb(pipes, end, direction, moves - length, forks - 1);
}

// Many small diamonds have a longer rim than the one large diamond of an open map.
Map tree(Random& random, int hours, int forks) {
  const Size size = grid::random_size(random, 2 * hours - 1, 2 * hours + 2);
  Map map{grid::Board(size, no_pipe), size.centre(), hours};
  map.pipes[map.start] = cross;
  for (const Direction direction : grid::directions)
    lay_limb(map.pipes, map.start, direction, hours - 1, forks);
  return map;
}

}  // namespace

Maps every_count(Random& random, std::size_t index) {
  Maps maps = several(max_maps, [&](std::size_t number) {
    return comb_of_exactly(random, static_cast<int>((index * max_maps + number) % greatest_count) + 1);
  });
  random.shuffle(maps);
  return maps;
}

Maps greatest_answer(Random& random, std::size_t index) {
  // The first is the greatest of all; later ones are the greatest that their size allows.
  const Size size = grid::random_size(random, index == 0 ? 2 * max_hours : max_hours, max_side);
  return climbed_with_few_walks(random, comb(random, size, max_hours), [](const grid::Spread& found) {
    return static_cast<int>(found.order.size());
  });
}

Maps branching(Random& random, std::size_t /*index*/) {
  return several(24, [&](std::size_t number) {
    return with_few_walks(
        tree(random, max_hours - static_cast<int>(number / 2), static_cast<int>(number % 2)));
  });
}

Maps widest_frontier(Random& random, std::size_t /*index*/) {
  return climbed_with_few_walks(random, tree(random, max_hours, 1),
                                [](const grid::Spread& found) { return grid::widest_level(found); });
}

Maps most_paths(Random& random, std::size_t /*index*/) {
  const Size size = grid::random_size(random, 20, 30);
  const Map first = starting_at(scattered_pipes(random, size, 85), size.centre(), max_hours, random, cross);
  return climbed(random, first, 300, [](const Map& map) { return shortest_paths(map).steps; });
}

Maps strips(Random& random, std::size_t index) {
  const int width = 2 + static_cast<int>(index % 3);
  const int length = random.between(10, 20);
  const bool upright = random.percent(50);
  Map map{grid::Board(upright ? Size{length, min_side} : Size{min_side, length}, no_pipe),
          {},
          random.between(max_hours - 3, max_hours)};
  for (const Cell cell : map.pipes.size())
    if ((upright ? cell.column : cell.row) < width) map.pipes[cell] = cross;
  map.start = upright ? Cell{length / 2, width / 2} : Cell{width / 2, length / 2};
  return {map};
}

Maps full_crosses(Random& random, std::size_t index) {
  if (index % 2 == 0)
    return several(max_maps, [&](std::size_t) {
      // From here the whole diamond lies inside the map.
      const Cell start{random.between(19, 30), random.between(19, 30)};
      return Map{grid::Board(largest_size, cross), start, max_hours};
    });
  return several(12, [&](std::size_t number) {
    const Size size = grid::random_size(random, min_side, number % 2 == 0 ? 6 : 24);
    return with_few_walks(starting_anywhere(grid::Board(size, cross), max_hours, random), 1'000'000);
  });
}

Maps fifty_combs(Random& random, std::size_t /*index*/) {
  return several(
      max_maps, [&](std::size_t) { return comb_of_exactly(random, greatest_count - random.between(0, 40)); });
}

}  // namespace kaktus::pipe_problem
