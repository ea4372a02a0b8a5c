#pragma once

#include "harness/judge/judge.hpp"
#include "harness/results/audit.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus {

// Looks for a limit that the accepted examples keep with ease, and that the too-slow ones pass by far.
// `results` go with `examples`. A too-slow one may run again, for longer.
void suggest_time_limit(const Problem& problem, const CaseSet& set, Builder& builder,
                        const std::vector<Example>& examples, const std::vector<SubmissionResult>& results,
                        std::size_t jobs, Audit& audit);

}  // namespace kaktus
