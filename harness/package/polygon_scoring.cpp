#include "harness/package/polygon_scoring.hpp"

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

// Those that depend on one of `failed`, also by way of others.
std::set<std::string> groups_barred_by(Words failed, const std::map<std::string, PolygonGroup>& groups) {
  std::set<std::string> barred;
  for (std::size_t next = 0; next < failed.size(); ++next) {
    for (const std::string& name : groups.at(failed[next]).needed_by) {
      if (barred.insert(name).second) failed.push_back(name);
    }
  }
  return barred;
}

bool gives_points(const PolygonScoring& scoring) {
  return std::ranges::any_of(scoring.test_points, [](const auto& one) { return one.second > 0; }) ||
         std::ranges::any_of(scoring.groups, [](const auto& one) { return one.second.whole_points > 0; });
}

}  // namespace

Score PolygonScoring::operator()(const std::vector<Case>& cases, const std::vector<CaseMark>& marks) const {
  std::map<std::string, GroupResult> results;
  std::map<std::string, double> least_shares;
  Words order;
  Words failed;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    GroupResult& result = results[cases[index].group];
    const double points = test_points.at(cases[index].name);
    const bool passed = marks[index].verdict == Verdict::accepted;
    if (result.cases == 0) order.push_back(cases[index].group);
    if (!passed && result.passed == result.cases) failed.push_back(cases[index].group);
    ++result.cases;
    result.passed += static_cast<std::size_t>(passed);
    result.not_run += !marks[index].verdict && marks.front().verdict ? 1U : 0U;
    const double share = marks[index].share();
    result.partly += share > 0 && share < 1 ? 1U : 0U;
    double& least = least_shares.try_emplace(cases[index].group, 1).first->second;
    least = std::min(least, share);
    result.score += share * points;
    result.max_score += points;
  }
  if (!gives_points(*this)) return {failed.empty() ? 100.0 : 0.0, 100};

  const std::set<std::string> barred = groups_barred_by(failed, groups);
  Score score;
  for (const std::string& name : order) {
    GroupResult& result = results[name];
    result.name = printable_line(name);
    if (const std::optional<double> whole = groups.at(name).whole_points) {
      result.max_score = *whole;
      result.score = *whole * least_shares.at(name);
    }
    if (barred.contains(name)) result.score = 0;
    score.points += result.score;
    score.max_points += result.max_score;
    if (!name.empty()) score.groups.push_back(result);
  }
  return score;
}

std::string PolygonScoring::identity() const {
  Fingerprint all;
  for (const auto& [name, points] : test_points) all.add(fmt::format("{} {}", name, points));
  for (const auto& [name, group] : groups)
    all.add(name).add(fmt::format("{}", group.whole_points.value_or(-1))).add(join(group.needed_by, "\n"));
  return all.value();
}

}  // namespace kaktus
