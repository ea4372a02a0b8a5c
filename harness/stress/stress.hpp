#pragma once

#include <optional>

#include "harness/judge/contender.hpp"
#include "harness/stress/search.hpp"

namespace kaktus {

inline constexpr std::chrono::seconds default_search_time{10};

struct StressOptions {
  SearchOptions search;
  bool cold = false;
  bool explains = true;                  // rather than only find and shrink
  bool settles_when_interrupted = true;  // for its best so far, rather than pass Ctrl-C on
  std::vector<Case> stored;              // the problem's own cases, which help to tell its known faults apart
  std::function<void(std::size_t best_bytes)> on_shrinking;
};

struct Stressed {
  SubmissionResult result;
  std::optional<CaseData> counterexample;  // as bytes, for saving
};

// Builds one solution, and searches for the smallest input that it gets wrong. Our own failures come back as
// JE.
Stressed stress(const Problem& problem, Builder& builder, const Solution& solution,
                const StressOptions& options);

}  // namespace kaktus
