#include "harness/judge/scoring.hpp"

#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

GroupResult score_group(const Group& group, const CaseSet& set, const std::vector<bool>& passed) {
  GroupResult result{.name = printable_line(group.name), .max_score = group.points};
  for (std::size_t index = 0; index < set.cases.size(); ++index) {
    if (set.cases[index].is_sample || set.cases[index].group != group.name) continue;
    ++result.cases;
    if (index < passed.size() && passed[index]) ++result.passed;
  }
  if (result.passed == result.cases) {
    result.score = group.points;
  } else if (group.by_case) {
    result.score = group.points * static_cast<double>(result.passed) / static_cast<double>(result.cases);
  }
  return result;
}

}  // namespace

Score score_of(const CaseSet& set, const std::vector<bool>& passed) {
  const std::vector<Group> everything{{.points = 100, .by_case = true}};
  Score score;
  for (const Group& group : set.groups.empty() ? everything : set.groups) {
    const GroupResult result = score_group(group, set, passed);
    if (result.cases == 0) continue;
    score.points += result.score;
    score.max_points += result.max_score;
    if (!set.groups.empty()) score.groups.push_back(result);
  }
  return score;
}

}  // namespace kaktus
