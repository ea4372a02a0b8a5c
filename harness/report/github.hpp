#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

// `terminal_report` with workflow commands turned off around it, then annotations. No student may be able to
// guess `fresh_token`.
std::string github_log(const Results& results, const std::string& terminal_report,
                       const std::string& fresh_token);

// Markdown for $GITHUB_STEP_SUMMARY.
std::string github_summary(const Results& results);

}  // namespace kaktus
