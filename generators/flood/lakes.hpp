#pragma once

#include <cstddef>

#include "reference/flood/map.hpp"

namespace kaktus::flood_problem {

// Puts a source in the rock `behind` the outlet, and more water beside or behind it in one of eight
// arrangements. That source alone touches the outlet, so a solution that overlooks it loses the whole lake.
void add_lake(Map& map, Cell outlet, grid::Direction behind, std::size_t arrangement);

}  // namespace kaktus::flood_problem
