#pragma once

#include "harness/problem/parts.hpp"
#include "reference/pipe/mistake.hpp"

namespace kaktus::pipe_problem {

// The solver behind every known fault.
Behaviour run_model(const Maps& maps, const Mistake& mistake);

}  // namespace kaktus::pipe_problem
