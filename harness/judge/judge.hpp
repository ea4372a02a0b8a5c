#pragma once

#include <functional>
#include <vector>

#include "harness/judge/solution.hpp"

namespace kaktus {

struct JudgeOptions {
  std::size_t jobs = 1;
  bool fail_fast = false;
  // After a timeout, skips the rest of an all-or-nothing group: it would take long, and change nothing.
  bool leaves_lost_groups = false;
  bool whole_difference = false;
  // These may be called from several threads at once. Each gets the solution's index.
  std::function<void(std::size_t, const Case&, const Outcome&)> on_case;
  std::function<void(std::size_t, SubmissionResult&)> on_result;
  // Fills in the name and the output of `smallest_failure`.
  bool keeps_smallest_failure = false;
  // Asked about a solution's first crash on a secret case. The line joins the kind of that failure.
  std::function<std::optional<CrashSite>(const BuiltSolution&, const CaseData&, const Outcome&)> locate_crash;
};

// Runs every solution on every case, and of several programs in one the best on the samples. Our own failures
// come back as JE, for that solution or case alone.
std::vector<SubmissionResult> judge(const Problem& problem, const CaseSet& set, Builder& builder,
                                    const std::vector<Solution>& solutions, const JudgeOptions& options);

// Reads every case, and so throws a UsageError for one that cannot be read.
std::string hash_of(const CaseSet& set, std::size_t jobs);

}  // namespace kaktus
