#pragma once

#include <vector>

#include "harness/problem/parts.hpp"

namespace kaktus::pipe_problem {

std::vector<Family> families();

}  // namespace kaktus::pipe_problem
