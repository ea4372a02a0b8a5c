#pragma once

#include "harness/judge/solution.hpp"
#include "harness/stress/search.hpp"

namespace kaktus {

struct CrashInquiry {
  const Problem& problem;
  Builder& builder;
  const BuiltSolution& built;
  const std::vector<CaseData>& known_cases;
  std::uint64_t seed;
};

// The line at which the solution goes wrong on the finding, by a trace or by the sanitizers.
std::optional<CrashSite> locate_crash(const CrashInquiry& inquiry, const Finding& finding, bool has_no_cause);

}  // namespace kaktus
