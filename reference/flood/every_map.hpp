#pragma once

#include <functional>

#include "reference/flood/map.hpp"

namespace kaktus::flood_problem {

// Visits every valid map of a size, for proofs by exhaustion. 3×3 has 157,464.
void for_every_map(Size size, const std::function<void(const Map&)>& visit);

}  // namespace kaktus::flood_problem
