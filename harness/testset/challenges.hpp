#pragma once

#include <chrono>

#include "harness/stress/learner.hpp"

namespace kaktus {

using Deadline = std::chrono::steady_clock::time_point;

// Inputs up to this size are cheap enough to run on every mutant.
inline constexpr std::size_t max_challenge_bytes = 8 * kib;

// Small valid inputs of many kinds, to defeat mutants with: the record holders of a search that learns from
// `specimen`, and blind draws. They are the same on every call, unless the time runs out.
std::vector<CaseData> challenges_for(Problem problem, const Specimen& specimen, std::size_t jobs,
                                     Deadline deadline);

}  // namespace kaktus
