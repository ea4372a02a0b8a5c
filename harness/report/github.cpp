#include "harness/report/github.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/report/found_report.hpp"
#include "harness/report/stress_report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

// GitHub keeps ten annotations of each severity from a step, and 4096 characters of each. It drops a summary
// of more than 1 MiB whole.
constexpr std::size_t max_annotations = 10;
constexpr std::size_t max_annotation_bytes = 3000;
constexpr std::size_t max_title_bytes = 200;
constexpr std::size_t max_table_bytes = 600 * kib;
constexpr std::size_t max_summary_bytes = 900 * kib;

// Ends at a whole character.
std::string cut(std::string_view text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return std::string(text);
  while (max_bytes > 0 && (static_cast<unsigned char>(text[max_bytes]) & 0xC0U) == 0x80U) --max_bytes;
  return std::string(text.substr(0, max_bytes)) + "…";
}

std::string escaped_message(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
}

std::string escaped_property(std::string_view text) {
  return replace_all(replace_all(escaped_message(cut(one_line(text), max_title_bytes)), ":", "%3A"), ",",
                     "%2C");
}

struct Annotation {
  std::string title;
  std::string message;
  std::string place;  // escaped properties, each with a comma after it
};

std::string commands(std::string_view severity, std::vector<Annotation> annotations) {
  if (annotations.size() > max_annotations) {
    const std::size_t more = annotations.size() - (max_annotations - 1);
    annotations.resize(max_annotations - 1);
    annotations.push_back(
        {.title = "kaktus", .message = fmt::format("{} more are in the log and the reports", more)});
  }
  std::string text;
  for (const Annotation& annotation : annotations) {
    text +=
        fmt::format("::{} {}title={}::{}\n", severity, annotation.place, escaped_property(annotation.title),
                    escaped_message(cut(trim_end(annotation.message), max_annotation_bytes)));
  }
  return text;
}

std::string details(const SubmissionResult& submission, bool secrets_hidden) {
  if (!submission.parts.empty())
    return lacks_mark(submission) ? indented(why_no_mark(submission), "    | ") : "";
  std::string text = message_lines(submission);
  if (const CaseResult* failed = first_failure(submission))
    text += failure_lines(*failed, secrets_hidden, Style());
  if (submission.counterexample) text += counterexample_lines(*submission.counterexample, Style());
  return text + places_to_look(submission) + note_lines(submission);
}

// A student's name is no path in the repository.
std::string place_of(const SubmissionResult& submission) {
  if (submission.student) return "";
  fs::path path = submission.name;
  if (!submission.file.empty() && path.filename() != submission.file) path /= submission.file;
  return fmt::format("file={},", escaped_property(path.lexically_normal().native()));
}

Annotation annotation_of(const SubmissionResult& submission, bool secrets_hidden) {
  return {.title = submission.name + ": " + std::string(name_of(submission.verdict)),
          .message = fmt::format("{}, {}\n{}", outcome_of(submission), mark_of(submission),
                                 details(submission, secrets_hidden)),
          .place = place_of(submission)};
}

std::size_t longest_run_of_backticks(std::string_view text) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (const char byte : text) longest = std::max(longest, run = byte == '`' ? run + 1 : 0);
  return longest;
}

// Only a code span stops all of GitHub's Markdown: links are made of bare addresses, @names and #numbers too.
std::string code_span(std::string_view text) {
  if (trim(text).empty()) return "";
  // A backslash before the bar's own would, in some parsers, leave the bar free to end a cell.
  const std::string line =
      replace_all(replace_all(cut(one_line(text), max_title_bytes), "\\|", "\\ |"), "|", "\\|");
  const std::string fence(longest_run_of_backticks(line) + 1, '`');
  return fence + " " + line + " " + fence;
}

std::string code_block(std::string_view text) {
  const std::string fence(std::max<std::size_t>(longest_run_of_backticks(text) + 1, 3), '`');
  return fmt::format("{}text\n{}\n{}\n", fence, trim_end(text), fence);
}

std::string summary_row(const SubmissionResult& submission) {
  const CaseResult* failed = first_failure(submission);
  return fmt::format("| {} | {} | {}{} | {} |\n", code_span(submission.name), code_of(submission.verdict),
                     mark_of(submission), all_overrides_text(submission).empty() ? "" : " (override)",
                     code_span(failed != nullptr ? failed->name : by_problem(submission, mark_of)));
}

}  // namespace

std::string github_log(const Results& results, const std::string& terminal_report,
                       const std::string& fresh_token) {
  std::vector<Annotation> errors;
  std::vector<Annotation> warnings;
  // In a class a low mark is no fault of the run.
  for (const SubmissionResult& submission : results.submissions) {
    if (results.grading ? lacks_mark(submission) : submission.verdict != Verdict::accepted)
      errors.push_back(annotation_of(submission, results.secrets_hidden));
  }
  if (results.grading) {
    for (const std::string& warning : results.grading->warnings)
      warnings.push_back({.title = "kaktus", .message = warning});
    for (std::size_t problem = 0; problem < problem_names(results).size(); ++problem) {
      if (const std::string notice = found_inputs_notice(results, problem); !notice.empty())
        warnings.insert(warnings.begin(), {.title = "kaktus", .message = notice});
    }
  }
  const bool ends_line = terminal_report.empty() || terminal_report.ends_with('\n');
  return fmt::format("::stop-commands::{0}\n{1}{2}::{0}::\n", fresh_token, terminal_report,
                     ends_line ? "" : "\n") +
         commands("error", std::move(errors)) + commands("warning", std::move(warnings));
}

std::string github_summary(const Results& results) {
  std::string text = fmt::format(
      "### kaktus: {}\n\n{}\n\n| Name | Verdict | Mark | {} |\n|---|---|--:|---|\n",
      code_span(results.problem), summary_of(results), is_assignment(results) ? "Problems" : "First failure");
  std::size_t listed = 0;
  for (; listed < results.submissions.size() && text.size() < max_table_bytes; ++listed)
    text += summary_row(results.submissions[listed]);
  bool is_cut = listed < results.submissions.size();
  for (const SubmissionResult& submission : results.submissions) {
    const std::string told = details(submission, results.secrets_hidden);
    if (told.empty() || (results.grading && !lacks_mark(submission))) continue;
    if (text.size() >= max_summary_bytes) {
      is_cut = true;
      break;
    }
    text += "\n" + code_block(cut(headline(submission, Style()) + "\n" + told, 4 * max_annotation_bytes));
  }
  return text + (is_cut ? "\nThe rest does not fit here; it is in the reports.\n\n" : "\n");
}

}  // namespace kaktus
