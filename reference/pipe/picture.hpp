#pragma once

#include <string>

#include "reference/pipe/map.hpp"

namespace kaktus::pipe_problem {

// Each map in box-drawing characters, with the reachable pipes in double lines.
std::string draw(const Maps& maps);

}  // namespace kaktus::pipe_problem
