#pragma once

#include "reference/flood/map.hpp"

namespace kaktus::flood_problem {

// Whether, on a dry map, a search that heads for the den and never revises a cell's minute comes late,
// however it breaks ties. The best route of such a map leads away from the den, beside one nearly as good.
bool misleads_guided_searches(const Map& map);

}  // namespace kaktus::flood_problem
