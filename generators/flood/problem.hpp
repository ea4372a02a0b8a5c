#pragma once

#include "harness/problem/parts.hpp"

namespace kaktus::flood_problem {

ProblemParts parts();

}  // namespace kaktus::flood_problem
