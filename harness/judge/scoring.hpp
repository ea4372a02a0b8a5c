#pragma once

#include <vector>

#include "harness/problem/problem.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

struct Score {
  double points = 0;
  double max_points = 0;
  std::vector<GroupResult> groups;
};

// `passed` goes with the set's cases, and those beyond its end count as failed. Samples carry no points, and
// without groups the other cases share 100.
Score score_of(const CaseSet& set, const std::vector<bool>& passed);

}  // namespace kaktus
