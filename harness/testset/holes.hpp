#pragma once

#include "harness/results/audit.hpp"
#include "harness/stress/watchers.hpp"

namespace kaktus {

inline constexpr std::chrono::seconds default_mutant_time{30};

struct HoleOptions {
  Duration time{};
  std::size_t jobs = 1;
  std::function<void(const std::string& status)> on_progress;
};

// Adds the mutants of the right solutions that pass the set and are wrong, and the lines of the reference
// that no case runs.
void find_holes(const Problem& problem, const CaseSet& set, Builder& builder, const HoleOptions& options,
                Audit& audit);

}  // namespace kaktus
