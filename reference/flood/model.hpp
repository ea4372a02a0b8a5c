#pragma once

#include "harness/problem/parts.hpp"
#include "reference/flood/map.hpp"
#include "reference/flood/mistake.hpp"

namespace kaktus::flood_problem {

// The solver behind every known fault: one search for the water, then one for the hedgehog.
Behaviour run_model(const Map& map, const Mistake& mistake);

// Whether a solution with this mistake fails on the map.
bool exposes(const Map& map, const Mistake& mistake);

// The shortest paths of the water or the hedgehog, up to a time.
grid::Work shortest_paths(const grid::Spread& found, int last_time = grid::never);

}  // namespace kaktus::flood_problem
