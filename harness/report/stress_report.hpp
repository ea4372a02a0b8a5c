#pragma once

#include <string>

#include "harness/report/style.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// For a terminal. `repeat_command` is shown under a counterexample.
std::string stress_report(const SubmissionResult& submission, const std::string& repeat_command,
                          const Style& style);

}  // namespace kaktus
