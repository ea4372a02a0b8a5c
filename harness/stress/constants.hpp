#pragma once

#include <cstdint>
#include <vector>

#include "harness/judge/solution.hpp"

namespace kaktus {

// Adds the families that are made of the numbers in the solution and in the reference.
void add_search_families(Problem& problem, const BuiltSolution& solution);

}  // namespace kaktus
