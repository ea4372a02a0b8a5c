#pragma once

#include <functional>

#include "generators/flood/terrain.hpp"

// Water that can catch the hedgehog anywhere on a shortest route can also catch it at the gate, the last cell
// before the den. So a source's distance from the gate decides the race.
namespace kaktus::flood_problem {

enum class Race {
  won,   // the water reaches the gate a minute after the hedgehog
  lost,  // in the same minute
};

// Draws dry maps until one source can give one of them this outcome.
Map close_race(Random& random, Race race, const std::function<Map()>& draw_dry_map);

// Whether so few shortest paths lead anywhere that a solution which follows them all is still fast. The
// groups that test rules keep to such maps, so that slowness costs the points of one group only.
bool has_few_paths(const Map& map);

}  // namespace kaktus::flood_problem
