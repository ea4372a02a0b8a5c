#include "harness/judge/scoring.hpp"

#include "harness/base/error.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

GroupResult score_group(const Group& group, const CaseSet& set, const std::vector<CaseMark>& marks) {
  GroupResult result{.name = printable_line(group.name), .max_score = group.points};
  const bool any_ran = !marks.empty() && marks.front().verdict;
  double shares = 0;
  double least_share = 1;
  for (std::size_t index = 0; index < set.cases.size(); ++index) {
    if (set.cases[index].is_sample != set.has_only_samples || !group.counts_cases_of(set.cases[index].group))
      continue;
    const double share = marks[index].share();
    shares += share;
    least_share = std::min(least_share, share);
    if (share > 0 && share < 1) ++result.partly;
    ++result.cases;
    if (marks[index].verdict == Verdict::accepted) ++result.passed;
    if (!marks[index].verdict && any_ran) ++result.not_run;
  }
  const bool is_whole = result.passed == result.cases;
  result.score = group.by_case && !is_whole ? group.points * shares / static_cast<double>(result.cases)
                                            : group.points * least_share;
  return result;
}

}  // namespace

Score score_of(const CaseSet& set, const std::vector<CaseMark>& marks) {
  if (set.scoring) return set.scoring(set.cases, marks);
  const std::vector<Group> everything{{.points = 100, .by_case = true}};
  Score score;
  for (const Group& group : set.groups.empty() ? everything : set.groups) {
    const GroupResult result = score_group(group, set, marks);
    if (result.cases == 0) continue;
    score.points += result.score;
    score.max_points += result.max_score;
    if (!set.groups.empty()) score.groups.push_back(result);
  }
  return score;
}

Score score_of_passes(const CaseSet& set, const std::vector<bool>& passed) {
  std::vector<CaseMark> marks(set.cases.size(), {Verdict::wrong_answer});
  for (std::size_t index = 0; index < passed.size(); ++index) {
    if (passed[index]) marks[index].verdict = Verdict::accepted;
  }
  return score_of(set, marks);
}

void require_marks(const CaseSet& set) {
  if (set.scoring && score_of_passes(set, {}).lower_is_better)
    throw UsageError(
        "the package has `objective: min`, so a lower score is better and kaktus can make no marks of it; "
        "`kaktus judge` gives the scores");
}

}  // namespace kaktus
