#include "generators/flood/close_race.hpp"

#include <algorithm>

#include "reference/flood/model.hpp"

namespace kaktus::flood_problem {
namespace {

// Of a quickest route, on a map that has one.
Cell gate_of(const Map& map) {
  const grid::Spread walk = walk_times(map, flood_times(map));
  const Cell home = den_of(map);
  const auto leads_out = [&](grid::Direction direction) {
    const Cell cell = neighbour(home, direction);
    return map.contains(cell) && walk.times[cell] == walk.times[home] - 1;
  };
  return neighbour(home, *std::find_if(grid::directions.begin(), grid::directions.end(), leads_out));
}

}  // namespace

Map close_race(Random& random, Race race, const std::function<Map()>& draw_dry_map) {
  for (;;) {
    Map map = draw_dry_map();
    const Answer dry = solve_with_one_queue(map);
    if (!dry || *dry == 1) continue;
    std::vector<Cell> places =
        distances_from(map, gate_of(map)).times.find_all(race == Race::won ? *dry : *dry - 1);
    std::erase_if(places, [&](Cell cell) { return map[cell] != empty; });
    if (places.empty()) continue;
    map[random.pick(places)] = water;
    if ((solve_with_one_queue(map) == dry) == (race == Race::won)) return map;
  }
}

bool has_few_paths(const Map& map) {
  constexpr std::int64_t few = 100'000;
  const grid::Spread flood = flood_times(map);
  return shortest_paths(flood).steps <= few && shortest_paths(walk_times(map, flood)).steps <= few;
}

}  // namespace kaktus::flood_problem
