#include "harness/report/repair_report.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

// A lone file's name stands in the headline already.
std::string line_name(const SubmissionResult& submission, const std::string& file, std::size_t line) {
  const bool is_plain = submission.name == file || submission.name.ends_with("/" + file);
  return fmt::format("Line {}{}", line, is_plain ? "" : " of " + file);
}

std::string what_it_passed(const Repair& repair) {
  const std::string stored = with_commas(repair.stored_passed, "stored case");
  if (repair.new_passed == 0)
    return repair.stored_passed > 0 ? stored : with_commas(repair.inputs_passed, "input");
  return (repair.stored_passed > 0 ? stored + " and " : "") + with_commas(repair.new_passed, "new input");
}

}  // namespace

std::string changed_lines(const std::string& patch, const Style& style) {
  std::vector<std::string_view> lines = split_lines(patch);
  std::erase_if(lines, [](std::string_view line) { return line.empty() || line.starts_with('\\'); });
  const auto is_change = [&](std::size_t at) {
    return at >= 2 && at < lines.size() && (lines[at].starts_with('-') || lines[at].starts_with('+'));
  };
  std::string text;
  std::size_t last = 0;
  for (std::size_t at = 2; at < lines.size(); ++at) {
    const bool is_before_addition =
        is_change(at + 1) && lines[at + 1].starts_with('+') && lines[at].starts_with(' ');
    const bool is_after_addition = last + 1 == at && at >= 2 && lines[at - 1].starts_with('+') &&
                                   !is_change(at - 2) && lines[at].starts_with(' ');
    if (!is_change(at) && !is_before_addition && !is_after_addition) continue;
    if (last > 0 && last + 1 < at) text += style.dim("  …") + "\n";
    const std::string shown = fmt::format("{} {}", lines[at].front(), trim_end(lines[at].substr(1)));
    text += (shown.front() == '-'   ? style.bad(shown)
             : shown.front() == '+' ? style.good(shown)
                                    : shown) +
            "\n";
    last = at;
  }
  return text;
}

std::string repair_lines(const SubmissionResult& submission, const Style& style) {
  std::string text;
  if (const std::optional<Repair>& repair = submission.repair) {
    const std::string opening =
        style.bold(line_name(submission, repair->file, repair->line) + " is probably wrong.");
    if (repair->patch.empty()) return opening + "\n";
    text = fmt::format("{} With this change it passed {}:\n{}{}", opening, what_it_passed(*repair),
                       changed_lines(repair->patch, style),
                       repair->new_passed > 0 ? ""
                                              : "No new input was tried, so this is weaker evidence: a wrong "
                                                "change can pass stored cases too.\n");
  }
  for (const SuspectLine& suspect : submission.suspect_lines) {
    text += fmt::format("{}{}\n{}",
                        style.bold(line_name(submission, suspect.file, suspect.line) +
                                   (submission.repair ? " may be wrong instead" : " may be wrong")),
                        suspect.evidence.empty() ? "." : ": " + suspect.evidence + ".",
                        indented(suspect.code, "  "));
  }
  return text;
}

}  // namespace kaktus
