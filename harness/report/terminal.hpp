#pragma once

#include <functional>
#include <string>

#include "harness/report/style.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

struct TerminalOptions {
  Style style;
  bool explain_every_failure = false;  // rather than each solution's first
  // The command that runs one case of one submission again; may be empty.
  std::function<std::string(std::size_t submission, const CaseResult& failed)> repeat_command;
};

std::string terminal_report(const Results& results, const TerminalOptions& options);

// The verdict, the name, the language and the score on one line.
std::string headline(const SubmissionResult& submission, const Style& style);

// Parts that other reports for a terminal share. Each is whole lines, or nothing.
std::string figure_lines(const SubmissionResult& submission);
std::string group_lines(const SubmissionResult& submission, const Style& style);
std::string message_lines(const SubmissionResult& submission);
std::string failure_list(const SubmissionResult& submission, const Style& style);
std::string failure_lines(const CaseResult& failed, bool secrets_hidden, const Style& style);
std::string note_lines(const SubmissionResult& submission);
std::string difference_lines(const std::vector<LineDifference>& shown, std::size_t all, const Style& style);
std::string error_lines(const std::string& errors);

}  // namespace kaktus
