#include "reference/flood/model_water.hpp"

namespace kaktus::flood_problem {
namespace {

bool water_may_enter(char cell, const Mistake& mistake) {
  if (cell == rock) return mistake.slip == Slip::water_through_rocks;
  if (cell == den) return mistake.slip == Slip::water_through_den || mistake.slip == Slip::water_floods_den;
  if (cell == hedgehog) return !mistake.water_avoids_start;
  return cell != water || mistake.water_crosses_sources;
}

std::vector<Cell> remembered_sources(const Map& map, Slip slip) {
  std::vector<Cell> sources = map.find_all(water);
  if (!sources.empty() && slip == Slip::first_source_only) return {sources.front()};
  if (!sources.empty() && slip == Slip::last_source_only) return {sources.back()};
  return sources;
}

// A scan in reading order meets the cells that it has just flooded to the right and below.
void scan_in_place(grid::Spread& flood, const Map& map) {
  const auto flow = [&](Cell from, grid::Direction direction, int minute) {
    const Cell to = neighbour(from, direction);
    if (!map.contains(to) || flood.times[to] != grid::never || !water_may_enter(map[to], {})) return;
    flood.times[to] = minute;
    flood.order.push_back(to);
  };
  std::size_t first = 0;
  for (int minute = 1; first < flood.order.size(); ++minute) {
    for (std::size_t next = first; next < flood.order.size(); ++next)
      for (const grid::Direction direction : {grid::right, grid::down})
        flow(flood.order[next], direction, minute);
    for (const std::size_t end = flood.order.size(); first < end; ++first)
      for (const grid::Direction direction : {grid::up, grid::left})
        flow(flood.order[first], direction, minute);
  }
}

}  // namespace

grid::Spread modelled_flood(const Map& map, const Mistake& mistake) {
  const grid::MoveRule may_flow = [&](const grid::Move& move) {
    return water_may_enter(map[move.to], mistake) &&
           (mistake.slip != Slip::water_spreads_once || move.arrival == 1);
  };
  grid::Spread flood = grid::starting_from(map.size(), remembered_sources(map, mistake.slip));
  if (mistake.slip == Slip::water_runs_ahead) {
    scan_in_place(flood, map);
  } else if (mistake.slip == Slip::sources_in_turn) {
    for (const Cell source : map.find_all(water)) {
      flood.order = {source};
      grid::explore(flood, mistake.water, may_flow);
    }
  } else {
    grid::explore(flood, mistake.water, may_flow);
  }
  return flood;
}

}  // namespace kaktus::flood_problem
