#pragma once

#include "harness/base/random.hpp"
#include "harness/described/schema.hpp"

// Lists of values that are known to be hard on programs.
namespace kaktus::described {

enum class Values {
  free,  // as the rest of the style has it
  lowest,
  highest,
  low,   // near that end
  high,  // likewise
  ends,
  few,  // a handful from anywhere
  uniform,
  counting,  // each is one more than the last
  spaced,    // evenly, from end to end
  powers,    // of two, and their neighbours
  primes,
  composite,  // with many divisors
  colliding_in_cpp,
  colliding_in_python,
  colliding_when_summed,
};

enum class Order {
  as_drawn,
  ascending,
  descending,
  nearly_sorted,
  mountain,
  valley,
  zigzag,
  periodic,
  mirrored,
  odd_first,  // all are equal but one
  odd_middle,
  odd_last,
  against_middle_pivot,
  against_median_pivot,
  thue_morse,
  fibonacci,
};

// What the values of one item are like: those of an array, or those that a number has from block to block.
struct Pattern {
  Values values = Values::free;
  Order order = Order::as_drawn;
  Number shift = 0;  // where counting starts
};

Numbers patterned(Pattern pattern, Bounds bounds, std::size_t count, Random& random);

}  // namespace kaktus::described
