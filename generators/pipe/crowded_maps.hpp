#pragma once

#include <cstddef>

#include "generators/pipe/networks.hpp"

// Families that fill a solution's counters and queues: with cells, with one hour's cells, or with paths.
namespace kaktus::pipe_problem {

Maps every_count(Random& random, std::size_t index);
Maps greatest_answer(Random& random, std::size_t index);
Maps branching(Random& random, std::size_t index);
Maps widest_frontier(Random& random, std::size_t index);
Maps most_paths(Random& random, std::size_t index);
Maps strips(Random& random, std::size_t index);
Maps full_crosses(Random& random, std::size_t index);
Maps fifty_combs(Random& random, std::size_t index);

}  // namespace kaktus::pipe_problem
