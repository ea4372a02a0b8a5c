#pragma once

#include <cstddef>

#include "generators/pipe/networks.hpp"

// Families that aim at nothing in particular.
namespace kaktus::pipe_problem {

Maps tiny(Random& random, std::size_t index);
Maps uniform(Random& random, std::size_t index);
Maps largest(Random& random, std::size_t index);
Maps connected(Random& random, std::size_t index);

}  // namespace kaktus::pipe_problem
