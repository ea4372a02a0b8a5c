#pragma once

#include <cstddef>

#include "generators/flood/terrain.hpp"

// Families in which the way that a search finds first is slightly longer than another.
namespace kaktus::flood_problem {

Map decoys(Random& random, std::size_t index);
Map winding_water(Random& random, std::size_t index);
Map winding_route(Random& random, std::size_t index);

}  // namespace kaktus::flood_problem
