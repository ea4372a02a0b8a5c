#pragma once

#include <cstddef>

#include "generators/flood/terrain.hpp"

// Families of small maps, each decided by one rule of the statement.
namespace kaktus::flood_problem {

Map corner_cases(Random& random, std::size_t index);
Map races(Random& random, std::size_t index);
Map detours(Random& random, std::size_t index);
Map rival_sources(Random& random, std::size_t index);
Map no_water(Random& random, std::size_t index);
Map walled_water(Random& random, std::size_t index);
Map sheltering_den(Random& random, std::size_t index);
Map near_misses(Random& random, std::size_t index);
Map one_row(Random& random, std::size_t index);
Map one_column(Random& random, std::size_t index);

}  // namespace kaktus::flood_problem
