#include "reference/flood/solver.hpp"

namespace kaktus::flood_problem {

Answer solve_with_one_queue(const Map& map) {
  struct Entry {
    Cell cell;
    char mover;
    int minute;
  };
  std::vector<Entry> queue;
  for (const Cell source : map.find_all(water)) queue.push_back({source, water, 0});
  queue.push_back({start_of(map), hedgehog, 0});

  // Whoever enters a cell first keeps it: water that follows the hedgehog can never overtake it.
  Map taken = map;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [from, mover, minute] = queue[next];
    for (const grid::Direction direction : grid::directions) {
      const Cell to = neighbour(from, direction);
      if (!taken.contains(to)) continue;
      if (mover == hedgehog && taken[to] == den) return minute + 1;
      if (taken[to] != empty) continue;
      taken[to] = mover;
      queue.push_back({to, mover, minute + 1});
    }
  }
  return std::nullopt;
}

grid::Spread flood_from(const Map& map, const std::vector<Cell>& sources) {
  return grid::spread(map.size(), sources, [&](Cell from, grid::Direction direction, int) {
    const char target = map[neighbour(from, direction)];
    return target != rock && target != den;
  });
}

grid::Spread flood_times(const Map& map) {
  return flood_from(map, map.find_all(water));
}

grid::Spread walk_times(const Map& map, const grid::Spread& flood) {
  return grid::spread(map.size(), {start_of(map)}, [&](Cell from, grid::Direction direction, int arrival) {
    const Cell to = neighbour(from, direction);
    return map[from] != den && map[to] != rock && arrival < flood.times[to];
  });
}

std::string write_answer(Answer answer) {
  return answer ? std::to_string(*answer) + "\n" : "KAKTUS\n";
}

}  // namespace kaktus::flood_problem
