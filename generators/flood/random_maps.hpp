#pragma once

#include <cstddef>

#include "generators/flood/terrain.hpp"

// Families that aim at nothing in particular.
namespace kaktus::flood_problem {

Map tiny(Random& random, std::size_t index);
Map uniform(Random& random, std::size_t index);
Map largest(Random& random, std::size_t index);
Map connected(Random& random, std::size_t index);

}  // namespace kaktus::flood_problem
