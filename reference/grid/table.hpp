#pragma once

#include <cstddef>
#include <string>

#include "reference/grid/grid.hpp"

namespace kaktus::grid {

// Lays out cells that are each `width` characters wide, with the numbers of the rows and columns. A column's
// number ends above the last character of its cell.
std::string draw_table(const Grid<std::string>& cells, std::size_t width);

}  // namespace kaktus::grid
