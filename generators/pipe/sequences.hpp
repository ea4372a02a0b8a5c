#pragma once

#include <cstddef>

#include "generators/pipe/networks.hpp"

// Families in which a map sets a trap for the next, if a solution keeps anything between them.
namespace kaktus::pipe_problem {

Maps near_twins(Random& random, std::size_t index);
Maps every_ending(Random& random, std::size_t index);

}  // namespace kaktus::pipe_problem
