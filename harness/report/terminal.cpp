#include "harness/report/terminal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"

namespace kaktus {
namespace {

using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t listed_failures = 8;

bool has_failed(const CaseResult& result) {
  return result.verdict != Verdict::accepted;
}

std::string figures(const SubmissionResult& submission) {
  const std::vector<CaseResult>& cases = submission.cases;
  if (cases.empty() || !submission.limits) return "";
  const auto failed = static_cast<std::size_t>(std::ranges::count_if(cases, has_failed));
  return fmt::format(
      "  passed {} of {}; at most {} of {}, and {} of {}\n", cases.size() - failed,
      counted(cases.size(), "case"),
      format_milliseconds(std::ranges::max_element(cases, {}, &CaseResult::cpu_ms)->cpu_ms),
      format_milliseconds(submission.limits->time_ms),
      format_size(std::ranges::max_element(cases, {}, &CaseResult::memory_kib)->memory_kib * kib),
      format_size(submission.limits->memory_kib * kib));
}

std::string group_lines(const SubmissionResult& submission, const Style& style) {
  if (first_failure(submission) == nullptr) return "";
  Rows rows;
  for (const GroupResult& group : submission.groups) {
    const std::string score = points(group.score) + "/" + points(group.max_score);
    rows.push_back({"group " + group.name, group.passed == group.cases ? style.good(score) : style.bad(score),
                    fmt::format("passed {} of {}", group.passed, group.cases)});
  }
  return table(rows, "  ");
}

std::string failure_list(const SubmissionResult& submission, const Style& style) {
  Rows rows;
  std::size_t failures = 0;
  for (const CaseResult& result : submission.cases) {
    if (!has_failed(result) || ++failures > listed_failures) continue;
    rows.push_back({style.verdict(result.verdict), result.name, format_milliseconds(result.cpu_ms),
                    format_size(result.memory_kib * kib)});
  }
  if (failures < 2) return "";
  const std::string more =
      failures > listed_failures ? fmt::format("  and {} more\n", failures - listed_failures) : "";
  return "\n" + table(rows, "  ") + more;
}

std::string side(const std::optional<std::string>& line, const Style& style) {
  if (!line) return style.dim("(no such line)");
  return line->empty() ? style.dim("(an empty line)") : *line;
}

std::string explanation(const CaseResult& failed, const std::string& command, const Style& style) {
  std::string text = fmt::format("\n  {}: {}{}\n", style.bold(failed.name), name_of(failed.verdict),
                                 failed.message.empty() ? "" : ": " + failed.message);
  if (!failed.input.empty()) text += "    input:\n" + indented(failed.input, "      | ");
  text += indented(
      difference_lines(failed.differences, failed.differing_lines, style) + error_lines(failed.errors),
      "    ");
  if (!command.empty()) text += style.dim("    run it again: " + command) + "\n";
  return text;
}

std::string section(std::size_t index, const SubmissionResult& submission, const TerminalOptions& options) {
  const Style& style = options.style;
  std::string text = headline(submission, style) + "\n";
  const bool is_ours = submission.verdict == Verdict::judge_error;
  if (is_ours) text += "  This is a failure of kaktus or of this machine, not of the solution:\n";
  if (!contains(join(submission.notes, "\n"), submission.message))
    text += indented(submission.message, "    | ");
  if (!is_ours) text += figures(submission) + group_lines(submission, style);
  text += note_lines(submission);
  if (is_ours) return text;

  if (!options.explain_every_failure) text += failure_list(submission, style);
  for (const CaseResult& result : submission.cases) {
    if (!has_failed(result)) continue;
    const bool is_first = &result == first_failure(submission);
    text += explanation(
        result, is_first && options.repeat_command ? options.repeat_command(index, result) : "", style);
    if (!options.explain_every_failure) break;
  }
  return text;
}

}  // namespace

std::string headline(const SubmissionResult& submission, const Style& style) {
  std::string line = fmt::format("{}  {}", style.verdict(submission.verdict), style.bold(submission.name));
  if (submission.language) line += " (" + *submission.language + ")";
  line += fmt::format(": {}", name_of(submission.verdict));
  if (submission.score && submission.max_score > 0)
    line += fmt::format(", {}/{}", points(*submission.score), points(submission.max_score));
  return line;
}

std::string difference_lines(const std::vector<LineDifference>& shown, std::size_t all, const Style& style) {
  std::string text;
  for (const LineDifference& difference : shown) {
    text +=
        fmt::format("line {}{} differs:\n  {}  {}\n  {}    {}\n", difference.line,
                    difference.place.empty() ? "" : " (" + difference.place + ")", style.good("expected"),
                    side(difference.expected, style), style.bad("actual"), side(difference.actual, style));
  }
  if (const std::size_t more = all - shown.size(); more > 0) {
    text += fmt::format("{} {}\n", counted(more, "more line"), more == 1 ? "differs" : "differ");
  }
  return text;
}

std::string error_lines(const std::string& errors) {
  return errors.empty() ? "" : "standard error:\n" + indented(errors, "  | ");
}

std::string note_lines(const SubmissionResult& submission) {
  std::string text;
  for (const std::string& note : submission.notes) text += "  note: " + note + "\n";
  return text;
}

std::string terminal_report(const Results& results, const TerminalOptions& options) {
  std::vector<std::string> sections;
  for (std::size_t index = 0; index < results.submissions.size(); ++index) {
    sections.push_back(section(index, results.submissions[index], options));
  }
  if (sections.size() > 1) {
    const auto accepted =
        std::ranges::count(results.submissions, Verdict::accepted, &SubmissionResult::verdict);
    sections.push_back(fmt::format("{} of {} accepted\n", accepted, results.submissions.size()));
  }
  return join(sections, "\n");
}

}  // namespace kaktus
