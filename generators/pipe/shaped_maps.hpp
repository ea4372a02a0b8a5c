#pragma once

#include <cstddef>

#include "generators/pipe/networks.hpp"

// Families that vary the shape of the network and of the map.
namespace kaktus::pipe_problem {

Maps snakes(Random& random, std::size_t index);
Maps closed_neighbours(Random& random, std::size_t index);
Maps unequal_sides(Random& random, std::size_t index);
Maps large_then_small(Random& random, std::size_t index);
Maps largest_edges(Random& random, std::size_t index);

}  // namespace kaktus::pipe_problem
