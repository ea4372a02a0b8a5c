#pragma once

#include "harness/problem/parts.hpp"

namespace kaktus {

// Shrinks any text by lines, tokens and values, and lowers a count together with what it seems to count. It
// guesses, so only a validator makes its steps legal.
Shrinker text_shrinker();

}  // namespace kaktus
