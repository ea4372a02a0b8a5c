#pragma once

#include "reference/flood/map.hpp"
#include "reference/flood/mistake.hpp"

namespace kaktus::flood_problem {

// When a solution with this mistake believes that each cell floods.
grid::Spread modelled_flood(const Map& map, const Mistake& mistake);

}  // namespace kaktus::flood_problem
