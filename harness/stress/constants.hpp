#pragma once

#include <cstdint>
#include <vector>

#include "harness/judge/solution.hpp"

namespace kaktus {

// The whole numbers that stand in the solution and in the reference, in order and each once.
std::vector<std::int64_t> constants_in(const Problem& problem, const BuiltSolution& solution);

}  // namespace kaktus
