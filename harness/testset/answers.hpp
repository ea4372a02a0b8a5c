#pragma once

#include <string>
#include <vector>

#include "harness/problem/comparison.hpp"
#include "harness/problem/problem.hpp"
#include "harness/results/audit.hpp"

namespace kaktus {

// `answers` go with the set's cases.
AnswerSpread spread_of(const Comparison& comparison, const CaseSet& set,
                       const std::vector<std::string>& answers);

}  // namespace kaktus
