#pragma once

#include "harness/guess/matching.hpp"

namespace kaktus::guess {

// How much a step adds to a structure's length, in hundredths of a plain line with one value.
using Cost = int;

inline constexpr Cost cost_of_line = 55;
inline constexpr Cost cost_of_head = 45;

struct Proposal {
  Step step;
  Cost cost = 0;
};

// The repeats that have no end yet, the outermost first.
std::vector<std::size_t> open_repeats(const Structure& structure);

// The lines and repeats that could come next, going by one sample whose reading stands at `place`.
std::vector<Proposal> next_steps(const Structure& structure, const Lines& lines, const Place& place);

}  // namespace kaktus::guess
