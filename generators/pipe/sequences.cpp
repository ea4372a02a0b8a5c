#include "generators/pipe/sequences.hpp"

#include "generators/common/search.hpp"

namespace kaktus::pipe_problem {
namespace {

// The same types in reading order, with the numbers of rows and columns exchanged.
Map reshaped(const Map& map, Random& random) {
  const Size old = map.pipes.size();
  grid::Board pipes({old.columns, old.rows}, no_pipe);
  for (const Cell cell : old) {
    const int place = cell.row * old.columns + cell.column;
    pipes[{place / old.rows, place % old.rows}] = map.pipes[cell];
  }
  const bool start_fits = pipes.contains(map.start) && pipes[map.start] != no_pipe;
  return {pipes, start_fits ? map.start : random.pick(pipes.find_all(map.pipes[map.start])), map.hours};
}

// Differs in one respect: the shape, the start, L, one pipe, or all the pipes.
Map twin_of(Map map, std::size_t respect, Random& random) {
  switch (respect % 5) {
    case 0:
      return reshaped(map, random);
    case 1:
      return starting_anywhere(map.pipes, map.hours, random);
    case 2:
      map.hours = random.between(1, max_hours);
      return map;
    case 3:
      change_a_pipe(map, random);
      return map;
    default:
      return starting_at(network(random, map.pipes.size(), 5), map.start, map.hours, random);
  }
}

}  // namespace

Maps near_twins(Random& random, std::size_t /*index*/) {
  Maps maps;
  for (std::size_t respect = 0; maps.size() + 3 <= max_maps; ++respect) {
    const auto draw = [&] {
      const Size size = grid::random_size(random, min_side, 12);
      const int hours = random.pick(std::array{6, 12, max_hours});
      const Map first = starting_anywhere(network(random, size, 5), hours, random);
      return Maps{first, twin_of(first, respect, random), first};
    };
    const Maps twins = common::draw_until(draw, [](const Maps& drawn) {
      return count_by_levels(drawn[0]) != count_by_levels(drawn[1]) && has_few_walks(drawn[0]) &&
             has_few_walks(drawn[1]);
    });
    maps.insert(maps.end(), twins.begin(), twins.end());
  }
  return maps;
}

Maps every_ending(Random& random, std::size_t /*index*/) {
  return several(max_maps, [&](std::size_t) {
    const Size size = grid::random_size(random, min_side, 6);
    Map map = starting_anywhere(network(random, size, 5), max_hours, random);
    // The search ends at once, an hour short of the last cell, just at it, or with time to spare.
    const int enough = reach(map).last_time() + 1;
    map.hours = random.pick(std::array{1, enough - 1, enough, max_hours, max_hours});
    return with_few_walks(map);
  });
}

}  // namespace kaktus::pipe_problem
