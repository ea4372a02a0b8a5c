#pragma once

#include "reference/pipe/map.hpp"

namespace kaktus::pipe_problem {

// Sweeps the whole map once for each hour, sharing neither a search nor the table of types with the solvers.
int count_by_brute_force(const Map& map);

}  // namespace kaktus::pipe_problem
