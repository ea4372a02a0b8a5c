#pragma once

#include <vector>

#include "harness/judge/judge.hpp"
#include "harness/results/audit.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus {

// Checks the set's files, and tries the problem's known faults on it. Cases that cannot be judged on, an
// invalid input or a wrong answer, are taken out of `set`, so that they catch nothing.
Audit audit_cases(const Problem& problem, CaseSet& set, std::size_t jobs);

// Adds how the example solutions fare on the set, and the time limit that the accepted ones suggest.
void audit_examples(const Problem& problem, const CaseSet& set, const std::vector<Example>& examples,
                    Builder& builder, const JudgeOptions& options, Audit& audit);

}  // namespace kaktus
