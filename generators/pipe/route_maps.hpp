#pragma once

#include <cstddef>

#include "generators/pipe/networks.hpp"

// Families that vary how routes turn, how tightly they lie, and how many there are.
namespace kaktus::pipe_problem {

Maps repeated_turns(Random& random, std::size_t index);
Maps dense_snakes(Random& random, std::size_t index);
Maps path_counts(Random& random, std::size_t index);

}  // namespace kaktus::pipe_problem
