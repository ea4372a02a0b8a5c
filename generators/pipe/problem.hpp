#pragma once

#include "harness/problem/parts.hpp"

namespace kaktus::pipe_problem {

ProblemParts parts();

}  // namespace kaktus::pipe_problem
