#pragma once

#include "harness/described/schema.hpp"

// Keys that make a hash table of GCC or CPython take linear time for each step, as far as the bounds allow.
namespace kaktus::described {

Numbers colliding_in_unordered_map(Bounds bounds, std::size_t count);
Numbers colliding_in_dict(Bounds bounds, std::size_t count);
// The running sums of so many such values collide in an unordered_map. It is near 0 for a few.
Number step_of_colliding_sums(Bounds bounds, std::size_t count);

}  // namespace kaktus::described
