#pragma once

// The shapes of grids. Nothing here knows what a symbol means, so the symbols take turns in each part.

#include "harness/described/values.hpp"

namespace kaktus::described {

struct Inks {
  Numbers symbols;

  Number ground() const { return symbols.front(); }
  Number wall() const { return symbols[1 % symbols.size()]; }
  Number extra() const { return symbols.back(); }
};

// The grid's cells must be there already, and at least one.
void paint_terrain(const Inks& inks, Shape shape, Field& grid, Random& random);

// The ground that is joined to the first ground from `start` on, by distance from one of its far ends.
std::vector<std::size_t> from_end_to_end(const Field& grid, Number ground, std::size_t start);

}  // namespace kaktus::described
