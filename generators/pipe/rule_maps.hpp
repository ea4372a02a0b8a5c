#pragma once

#include <cstddef>

#include "generators/pipe/networks.hpp"

// Families of small maps, each decided by one rule of the statement.
namespace kaktus::pipe_problem {

Maps pipe_pairs(Random& random, std::size_t index);
Maps start_types(Random& random, std::size_t index);
Maps hour_limits(Random& random, std::size_t index);
Maps edge_starts(Random& random, std::size_t index);
Maps open_edges(Random& random, std::size_t index);
Maps loops(Random& random, std::size_t index);
Maps two_maps(Random& random, std::size_t index);

}  // namespace kaktus::pipe_problem
