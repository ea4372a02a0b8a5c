#pragma once

#include <string>

#include "harness/report/style.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// For a terminal. `repeat_command` is shown under a counterexample.
std::string stress_report(const SubmissionResult& submission, const std::string& repeat_command,
                          const Style& style);

// What is worth showing of them: a long input is cut, and a long picture is left out.
std::string shown_input(const Counterexample& found);
std::string shown_picture(const Counterexample& found);

// Its input, picture, outputs and causes, in whole lines.
std::string counterexample_lines(const Counterexample& found, const Style& style);

// Its two parts: what is known before the search for a repair, and the rest.
std::string stress_report_start(const SubmissionResult& submission, const Style& style);
std::string stress_report_end(const SubmissionResult& submission, const std::string& repeat_command,
                              const Style& style);

}  // namespace kaktus
