#pragma once

#include "harness/problem/parts.hpp"

namespace kaktus::pipe_problem {

// Smaller means fewer maps, then fewer pipes, less area, fewer hours, fewer crosses, and starts nearer the
// top left.
Shrinker shrinker();

}  // namespace kaktus::pipe_problem
