#include "harness/testset/answers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <set>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/scoring.hpp"

namespace kaktus {
namespace {

constexpr std::size_t shown_bytes = 40;

std::vector<double> quartiles_of(const std::vector<std::string>& answers) {
  std::vector<double> numbers;
  for (const std::string& answer : answers) {
    for (const std::string_view line : split_lines(answer)) {
      const std::string_view last = trim_end(line).substr(trim_end(line).find_last_of(blanks) + 1);
      double number = 0;
      const auto [end, error] = std::from_chars(last.begin(), last.end(), number);
      if (error == std::errc() && end == last.end() && std::isfinite(number)) numbers.push_back(number);
    }
  }
  std::ranges::sort(numbers);
  std::vector<double> quartiles;
  for (std::size_t quarter = 0; quarter <= 4 && !numbers.empty(); ++quarter)
    quartiles.push_back(numbers[(numbers.size() - 1) * quarter / 4]);
  return quartiles;
}

// A constant can win a group only with that group's commonest answer.
std::set<std::string_view> promising_constants(const CaseSet& set, const std::vector<std::string>& answers) {
  std::map<std::string, std::map<std::string_view, std::size_t>> counts_by_group;
  for (std::size_t index = 0; index < answers.size(); ++index) {
    if (!set.cases[index].is_sample) ++counts_by_group[set.cases[index].group][trim_end(answers[index])];
  }
  std::set<std::string_view> constants;
  for (const auto& [group, counts] : counts_by_group) {
    constants.insert(
        std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first);
  }
  return constants;
}

}  // namespace

AnswerSpread spread_of(const Comparison& comparison, const CaseSet& set,
                       const std::vector<std::string>& answers) {
  std::map<std::string_view, std::size_t> counts;
  for (const std::string& answer : answers) ++counts[trim_end(answer)];
  const auto commonest = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  AnswerSpread spread{.distinct = counts.size(),
                      .commonest = printable_line(commonest->first, shown_bytes),
                      .commonest_cases = commonest->second,
                      .quartiles = quartiles_of(answers)};
  spread.best_constant = spread.commonest;
  std::set<std::string_view> constants = promising_constants(set, answers);
  constants.insert(commonest->first);
  for (const std::string_view constant : constants) {
    std::vector<bool> passed;
    passed.reserve(answers.size());
    for (const std::string& answer : answers)
      passed.push_back(compare(comparison, trim_end(answer), constant).accepted);
    if (const double score = score_of_passes(set, passed).points; score > spread.best_constant_score) {
      spread.best_constant = printable_line(constant, shown_bytes);
      spread.best_constant_score = score;
    }
  }
  return spread;
}

}  // namespace kaktus
