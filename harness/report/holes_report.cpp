#include "harness/report/holes_report.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/report/repair_report.hpp"

namespace kaktus {
namespace {

constexpr std::size_t lines_of_a_hole = 15;

std::string hole_lines(const Hole& hole, const Style& style) {
  const std::string opening =
      hole.patch.empty() ? fmt::format("{} passes the set, and is wrong.\n", hole.solution)
                         : fmt::format("{} passes the set with this change at line {}:\n{}", hole.solution,
                                       hole.line, indented(changed_lines(hole.patch, style), "  "));
  const auto shown = [](const char* label, const std::string& text) {
    return fmt::format("  {}:\n{}", label, indented(first_lines(text, lines_of_a_hole), "    "));
  };
  return fmt::format(
      "\n{}: {}{}{}", style.bad("Hole"), opening,
      shown(fmt::format("It gets {} on this valid input", code_of(hole.verdict)).c_str(), hole.input),
      hole.verdict == Verdict::wrong_answer ? shown("expected", hole.expected) + shown("actual", hole.actual)
                                            : "");
}

}  // namespace

std::string mutant_lines(const Audit& audit, const Style& style) {
  if (audit.mutants.empty()) return "";
  std::vector<std::vector<std::string>> rows{
      {style.dim("of"), style.dim("tried"), style.dim("killed by the set"),
       style.dim("defeated only by a search"), style.dim("undefeated, and maybe right")}};
  for (const MutantCounts& counts : audit.mutants) {
    rows.push_back({counts.solution, fmt::format("{} of {}", counts.tried, counts.made),
                    std::to_string(counts.killed), std::to_string(counts.defeated),
                    std::to_string(counts.undefeated)});
  }
  std::string text = "Mutants, which are right solutions with one small change\n" + table(rows, "  ");
  for (const Hole& hole : audit.holes) text += hole_lines(hole, style);
  return text;
}

std::string reach_lines(const Audit& audit) {
  std::string text;
  if (!audit.untouched_bounds.empty())
    text += "No case has\n" + indented(join(audit.untouched_bounds, "\n"), "  ");
  std::vector<std::vector<std::string>> rows;
  for (const SuspectLine& line : audit.unrun_lines)
    rows.push_back({fmt::format("{}:{}", line.file, line.line), line.code});
  return text + (rows.empty() ? "" : "No case runs this code of the reference\n" + table(rows, "  "));
}

}  // namespace kaktus
