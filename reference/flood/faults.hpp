#pragma once

#include <vector>

#include "harness/problem/parts.hpp"

namespace kaktus::flood_problem {

std::vector<KnownFault> known_faults();

}  // namespace kaktus::flood_problem
