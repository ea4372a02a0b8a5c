#pragma once

#include "harness/testset/examples.hpp"

namespace kaktus {

// Fills in what a Kattis package promises of its examples, by their folders and its submissions.yaml.
void add_promises(const Problem& problem, std::vector<Example>& examples);

// `patterns` are as in submissions.yaml.
CaseSet cases_matching(const Words& patterns, CaseSet set);

// Empty when the solution did as its package, or its own list of groups, says.
std::string broken_promise(const Problem& problem, const CaseSet& set, const Example& example,
                           const SubmissionResult& result);

}  // namespace kaktus
