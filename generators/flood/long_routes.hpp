#pragma once

#include <cstddef>

#include "generators/flood/terrain.hpp"

// Families of corridors.
namespace kaktus::flood_problem {

Map mazes(Random& random, std::size_t index);
Map edges(Random& random, std::size_t index);
Map longest_route(Random& random, std::size_t index);
Map longest_race(Random& random, std::size_t index);
Map exact_answer(Random& random, std::size_t index);

}  // namespace kaktus::flood_problem
