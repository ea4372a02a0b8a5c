#pragma once

#include "harness/problem/parts.hpp"

namespace kaktus::flood_problem {

// Smaller means less area, then fewer rocks and sources, then fewer sources, then a nearer den.
Shrinker shrinker();

}  // namespace kaktus::flood_problem
