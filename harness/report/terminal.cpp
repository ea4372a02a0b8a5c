#include "harness/report/terminal.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t listed_failures = 8;

std::string side(const std::optional<std::string>& line, const Style& style) {
  if (!line) return style.dim("(no such line)");
  return line->empty() ? style.dim("(an empty line)") : *line;
}

std::string section(const Results& results, std::size_t index, const TerminalOptions& options) {
  const SubmissionResult& submission = results.submissions[index];
  const Style& style = options.style;
  std::string text = headline(submission, style) + "\n";
  if (submission.verdict == Verdict::judge_error)
    return text + fmt::format("  {}:\n", no_mark_notice(submission)) + message_lines(submission) +
           note_lines(submission);

  const CaseResult* first = first_failure(submission);
  text += message_lines(submission) + figure_lines(submission);
  if (first != nullptr) text += group_lines(submission, style);
  text += note_lines(submission);
  if (!options.explain_every_failure) text += failure_list(submission, style);
  for (const CaseResult& result : submission.cases) {
    if (!has_failed(result)) continue;
    text += "\n" + indented(failure_lines(result, results.secrets_hidden, style), "  ");
    const std::string command =
        &result == first && options.repeat_command ? options.repeat_command(index, result) : "";
    if (!command.empty()) text += style.dim("    run it again: " + command) + "\n";
    if (!options.explain_every_failure) break;
  }
  return text;
}

}  // namespace

std::string figure_lines(const SubmissionResult& submission) {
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
  Rows rows;
  for (const GroupResult& group : submission.groups) {
    const std::string score = out_of(group.score, group.max_score);
    rows.push_back({"group " + group.name, group.passed == group.cases ? style.good(score) : style.bad(score),
                    group_progress(group)});
  }
  return table(rows, "  ");
}

std::string message_lines(const SubmissionResult& submission) {
  return contains(join(submission.notes, "\n"), submission.message) ? ""
                                                                    : indented(submission.message, "    | ");
}

std::string failure_list(const SubmissionResult& submission, const Style& style) {
  Rows rows;
  std::size_t failures = 0;
  for (const CaseResult& result : submission.cases) {
    if (!has_failed(result) || ++failures > listed_failures) continue;
    rows.push_back({style.verdict(result.verdict), result.name, format_milliseconds(result.cpu_ms),
                    format_size(result.memory_kib * kib),
                    result.message.empty() && result.input.empty() ? result.kind : ""});
  }
  if (failures < 2) return "";
  const std::string more =
      failures > listed_failures ? fmt::format("  and {} more\n", failures - listed_failures) : "";
  return "\n" + table(rows, "  ") + more;
}

std::string failure_lines(const CaseResult& failed, bool secrets_hidden, const Style& style) {
  const bool is_hidden = secrets_hidden && !failed.sample;
  const std::string& words = is_hidden ? failed.kind : failed.message;
  std::string text = fmt::format("{}: {}{}\n", style.bold(failed.name), name_of(failed.verdict),
                                 words.empty() ? "" : ": " + words);
  if (is_hidden) return text + "  " + style.dim(secret_case_notice) + "\n";
  if (!failed.input.empty()) text += "  input:\n" + indented(failed.input, "    | ");
  if (!failed.transcript.empty())
    text += "  the end of the talk (> from the solution):\n" + indented(failed.transcript, "    | ");
  return text + indented(difference_lines(failed.differences, failed.differing_lines, style) +
                             error_lines(failed.errors),
                         "  ");
}

std::string headline(const SubmissionResult& submission, const Style& style) {
  std::string line = fmt::format("{}  {}", style.verdict(submission.verdict), style.bold(submission.name));
  if (submission.language) line += " (" + *submission.language + ")";
  line +=
      fmt::format(": {}", submission.student && has_nothing_to_run(submission) ? nothing_to_run_name
                                                                               : name_of(submission.verdict));
  if (submission.score && (submission.max_score > 0 || *submission.score != 0))
    line += ", " + mark_of(submission);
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
  if (all > shown.size()) {
    const std::size_t more = all - shown.size();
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
    sections.push_back(section(results, index, options));
  }
  if (sections.size() > 1) {
    const auto accepted =
        std::ranges::count(results.submissions, Verdict::accepted, &SubmissionResult::verdict);
    sections.push_back(fmt::format("{} of {} accepted\n", accepted, results.submissions.size()));
  }
  return join(sections, "\n");
}

}  // namespace kaktus
