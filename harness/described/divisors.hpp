#pragma once

#include "harness/described/schema.hpp"

// A few numbers within the bounds, or none.
namespace kaktus::described {

// The greatest primes, and the greatest square of a prime.
Numbers hard_to_factor(Bounds bounds);
Numbers with_most_divisors(Bounds bounds);

}  // namespace kaktus::described
