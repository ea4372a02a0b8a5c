#pragma once

#include <cstddef>

#include "generators/flood/terrain.hpp"

// Families that fill a solution's queues: with sources, with one minute's cells, or with paths.
namespace kaktus::flood_problem {

Map many_sources(Random& random, std::size_t index);
Map most_sources(Random& random, std::size_t index);
Map branching(Random& random, std::size_t index);
Map widest_frontier(Random& random, std::size_t index);
Map open_field(Random& random, std::size_t index);
Map most_paths(Random& random, std::size_t index);
Map covered_twice(Random& random, std::size_t index);

}  // namespace kaktus::flood_problem
