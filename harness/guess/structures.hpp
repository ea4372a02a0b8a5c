#pragma once

#include "harness/guess/matching.hpp"

namespace kaktus::guess {

// The few simplest structures that fit every sample, the simplest first.
std::vector<Structure> structures_of(const std::vector<Lines>& samples);

// Nothing unless the structure fits each of them whole.
std::optional<Rows> rows_of(const Structure& structure, const std::vector<Lines>& inputs);

}  // namespace kaktus::guess
