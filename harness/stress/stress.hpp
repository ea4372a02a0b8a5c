#pragma once

#include <optional>

#include "harness/judge/solution.hpp"
#include "harness/stress/repair.hpp"
#include "harness/stress/search.hpp"
#include "harness/stress/stored.hpp"

namespace kaktus {

inline constexpr std::chrono::seconds default_search_time{10};

struct StressOptions {
  SearchOptions search;
  bool cold = false;
  bool explains = true;                  // rather than only find and shrink
  bool settles_when_interrupted = true;  // for its best so far, rather than pass Ctrl-C on
  // The problem's own cases. They run first, unless the search keeps to some families, and help to tell its
  // known faults apart.
  std::vector<Case> stored;
  Trust trust = Trust::all;
  std::function<void(std::size_t best_bytes)> on_shrinking;
  RepairOptions repair;
  // With the counterexample, which the search for a repair leaves as it is.
  std::function<void(const SubmissionResult&)> before_repair;
};

struct Stressed {
  SubmissionResult result;
  std::optional<CaseData> counterexample;  // as bytes, for saving
  std::string patch;                       // likewise
};

// Builds one solution, and searches for the smallest input that it gets wrong. Our own failures come back as
// JE.
Stressed stress(const Problem& problem, Builder& builder, const Solution& solution,
                const StressOptions& options);

}  // namespace kaktus
