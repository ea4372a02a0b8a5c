#pragma once

#include "harness/described/values.hpp"

namespace kaktus::described {

// How often each symbol may stand in a table of that many cells.
std::vector<Bounds> symbol_limits(const Item& item, const Numbers& known, std::size_t cells);

// Changes as few cells as the limits ask, from `start` on.
void meet_limits(const std::vector<Bounds>& limits, std::size_t start, Numbers& cells);

// Fills a string or a grid whose rows and columns are set.
void draw_symbols(const std::vector<Bounds>& limits, Shape shape, Field& table, Random& random);

}  // namespace kaktus::described
