#pragma once

#include <vector>

#include "harness/problem/parts.hpp"

namespace kaktus::pipe_problem {

std::vector<KnownFault> known_faults();

}  // namespace kaktus::pipe_problem
