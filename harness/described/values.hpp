#pragma once

#include <span>

#include "harness/base/random.hpp"
#include "harness/described/schema.hpp"

namespace kaktus::described {

// What a family asks of the parts that it applies to.
enum class Shape {
  any,
  equal,
  ascending,
  reversed,
  path,
  star,
  dense,
  sparse_grid,
  full_grid,
  winding_grid,
  // Trees whose vertices keep their numbers, so that the first and the last are far apart.
  path_forwards,
  path_backwards,
  path_shuffled,
  caterpillar,
  broom,
  binary,
  // Those of graph_traps.hpp.
  ladder,
  shortcuts,
  lattice,
  hub,
};

inline bool is_plain_tree(Shape shape) {
  return shape >= Shape::path_forwards && shape <= Shape::binary;
}

Number uniform_in(Random& random, Bounds bounds);
// Every number of digits is about as likely.
Number any_magnitude_in(Random& random, Bounds bounds);

enum class Spread { near_zero, negative, positive, high, low, ends, uniform, magnitudes, lowest, highest };

// Where in their range the values of one array, or of one repeated line, lie.
struct Palette {
  Spread spread = Spread::uniform;
  Number width = 1;                    // of the spreads that keep near one value
  Number unit = 1;                     // of which the values are multiples, where the bounds allow
  std::span<const Number> favourites;  // which most values are, where the bounds allow

  Number draw(Random& random, Bounds bounds) const;

 private:
  Number draw_from_spread(Random& random, Bounds bounds) const;
};

// Decimals are often round, so that they tie and lie apart as whole numbers would.
Number unit_to_draw_in(const Item& item, Random& random);

// Mostly a few small values, so that ties are common; at times the ends of the range.
Palette small_palette(Random& random);
Palette wide_palette(Random& random);

// Moves the cells into the bounds and, if the item says so, apart and into order. Their order among
// themselves stays. False if they cannot all be distinct.
bool conform(const Item& item, Bounds bounds, Numbers& cells);

// Puts cells in the order of the shape, or at times in some order.
void arrange(Numbers& cells, Shape shape, Random& random);

Numbers draw_numbers(const Item& item, Bounds bounds, std::size_t count, Palette palette, Shape shape,
                     Random& random);

}  // namespace kaktus::described
