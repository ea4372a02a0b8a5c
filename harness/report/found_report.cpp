#include "harness/report/found_report.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

constexpr std::size_t listed_found_inputs = 20;
constexpr std::size_t shown_found_bytes = 60;

}  // namespace

std::string found_inputs_notice(const Results& results, std::size_t problem) {
  std::set<const SubmissionResult*> students;
  for (const FoundInput& found : found_inputs(results, problem))
    students.insert(found.with_full_marks.begin(), found.with_full_marks.end());
  if (students.empty() || !results.grading) return "";
  return fmt::format("{}: {} {} full marks and a counterexample.", one_line(problem_names(results)[problem]),
                     counted(students.size(), "student"), students.size() == 1 ? "has" : "have");
}

std::string defeats_text(const FoundInput& found) {
  return fmt::format("defeats {} of {} tried, {} with full marks", found.defeated.size(),
                     counted(found.tried, "student"), found.with_full_marks.size());
}

std::string found_inputs_lines(const Results& results, const Style& style) {
  std::string text;
  for (std::size_t problem = 0; problem < problem_names(results).size(); ++problem) {
    const std::string notice = found_inputs_notice(results, problem);
    if (notice.empty()) continue;
    const std::vector<FoundInput> inputs = found_inputs(results, problem);
    std::vector<std::vector<std::string>> rows;
    for (std::size_t index = 0; index < std::min(inputs.size(), listed_found_inputs); ++index)
      rows.push_back({printable_line(trim(inputs[index].example->input), shown_found_bytes),
                      defeats_text(inputs[index])});
    text += style.bad(notice) + "\n" + table(rows, "  ");
    if (inputs.size() > rows.size()) text += fmt::format("  and {} more\n", inputs.size() - rows.size());
  }
  return text.empty() ? "" : text + std::string(found_inputs_advice) + "\n";
}

}  // namespace kaktus
