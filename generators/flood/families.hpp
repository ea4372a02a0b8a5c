#pragma once

#include <vector>

#include "harness/problem/parts.hpp"

namespace kaktus::flood_problem {

std::vector<Family> families();

}  // namespace kaktus::flood_problem
