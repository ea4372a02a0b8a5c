#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/units.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

inline constexpr std::size_t max_case_bytes = 256 * mib;
inline constexpr std::size_t max_set_files = 4'000'000;
inline constexpr double max_group_points = 1e6;
inline constexpr std::size_t opening_cases = 10;

struct CaseData {
  std::string input;
  std::string answer;
  // For the checker, in place of the problem's usual ones.
  std::optional<std::vector<std::string>> arguments;
  bool has_answer = true;             // without one, any output will do
  std::optional<double> full_points;  // in place of the checker's
};

struct Case {
  std::string name;
  std::string group;  // empty for none
  bool is_sample = false;
  std::function<CaseData()> load;  // so that a set never has to fit in memory
  // After a failure here, the later cases whose names start so are not run.
  std::optional<std::string> ends_on_failure;
  // In place of the problem's validator, where a group has rules of its own. Throws InvalidInput.
  std::function<void(std::string_view input)> validate;
};

struct Group {
  std::string name;
  double points = 0;
  bool by_case = false;                                       // rather than all or nothing
  std::vector<std::pair<std::string, std::size_t>> families;  // what gen puts into it
  std::vector<std::string>
      includes;                   // earlier groups whose cases count here too, with all that those include
  bool takes_any_family = false;  // nobody chose `families`, so one that makes no valid input is passed over

  bool counts_cases_of(const std::string& group) const {
    return group == name || std::ranges::count(includes, group) > 0;
  }
};

struct CaseMark {
  std::optional<Verdict> verdict;  // nothing for a case that did not run
  std::optional<double> score;  // where the checker gives one; after WA, the share of the case that it earned

  double share() const {
    return verdict == Verdict::accepted ? 1 : verdict == Verdict::wrong_answer ? score.value_or(0) : 0;
  }
};

struct Score {
  double points = 0;
  double max_points = 0;
  std::vector<GroupResult> groups;
  std::optional<Verdict> verdict;  // where the rules give another than the first failure's
  bool lower_is_better = false;    // then `max_points` is 0, and no score is a mark
  std::optional<double> best;      // that a package allows, where it says
};

struct CaseSet {
  std::filesystem::path folder;  // empty for a set that is not stored
  std::vector<Group> groups;
  std::vector<Case> cases;  // in the order of judging
  // A package's own rules, in place of `groups`. The marks go with `cases`.
  std::function<Score(const std::vector<Case>& cases, const std::vector<CaseMark>& marks)> scoring;
  // The first few of the whole set and its samples, kept so that selecting others changes no verdict.
  std::vector<Case> opening;
  bool has_only_samples = false;  // which then share the points
  std::string made_for;           // the problem that its manifest names
  std::vector<std::string> warnings;
};

}  // namespace kaktus
