#include "harness/stress/stored.hpp"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::size_t named_cases = 5;

struct SizedCase {
  std::size_t bytes;
  Case whole;
};

// `is_too_slow` is set once the reference passes a limit, since the later cases are larger still.
bool belongs_to(const Problem& problem, const CaseData& data, Trust trust, bool& is_too_slow) try {
  if (trust != Trust::if_valid && trust != Trust::if_answered) return true;
  // A guess is too narrow to tell what is legal.
  if (is_too_slow || (!problem.guess && !problem.is_valid(with_plain_lines(data.input)))) return false;
  return trust == Trust::if_valid || problem.checker.accepts(data, problem.solve(data.input));
} catch (const OwnProgramFailed& error) {
  is_too_slow = error.passed_a_limit && data.input.size() > kib;
  return false;
}

// That is most often a slip in the description, which then makes other inputs than were meant.
std::optional<std::string> note_on_invalid_case(const Problem& problem, const std::vector<Case>& cases) {
  const bool is_described = problem.parts.search_families && !problem.guess;
  for (const Case& one : std::span(cases).first(is_described ? std::min(cases.size(), opening_cases) : 0)) {
    if (const auto rule = objection_of(problem.parts.tidy, one.load().input))
      return printable_line(fmt::format(
          "the stored case {} breaks the problem's own rules of input, at its {}", one.name, *rule));
  }
  return std::nullopt;
}

std::string note_on(Words passed_over) {
  const std::size_t count = passed_over.size();
  if (count > named_cases) passed_over.resize(named_cases);
  return fmt::format(
      "passed over {} that cannot be read, that the validator refuses or whose answer the reference does not "
      "give: {}{}",
      counted(count, "stored case"), printable_line(join(passed_over, ", ")),
      count > named_cases ? ", …" : "");
}

}  // namespace

std::vector<Case> cases_to_run_first(const Problem& problem, const std::vector<Case>& stored, Trust trust,
                                     Words& notes) {
  std::vector<Case> all;
  for (const std::string& input : problem.recipe.samples)
    all.push_back(
        {.name = "sample", .is_sample = true, .load = [data = problem.answered(input)] { return data; }});
  std::ranges::copy_if(stored, std::back_inserter(all),
                       [&](const Case& one) { return one.is_sample || trust != Trust::only_samples; });

  Words passed_over;
  std::set<std::string> seen;
  std::vector<SizedCase> sized;
  for (Case& one : all) {
    try {
      const CaseData data = one.load();
      if (seen.insert(Fingerprint().add(data.input).add(data.answer).value()).second)
        sized.push_back({data.input.size(), std::move(one)});
    } catch (const UsageError&) {
      if (trust != Trust::if_answered) throw;
      passed_over.push_back(one.name);
    }
  }
  std::ranges::stable_sort(sized, {}, &SizedCase::bytes);

  std::vector<Case> kept;
  bool is_too_slow = false;
  for (SizedCase& one : sized) {
    if (trust == Trust::all || belongs_to(problem, one.whole.load(), trust, is_too_slow)) {
      kept.push_back(std::move(one.whole));
    } else {
      passed_over.push_back(one.whole.name);
    }
  }
  if (const std::optional<std::string> note = note_on_invalid_case(problem, kept)) notes.push_back(*note);
  if (!passed_over.empty()) notes.push_back(note_on(std::move(passed_over)));
  return kept;
}

}  // namespace kaktus
