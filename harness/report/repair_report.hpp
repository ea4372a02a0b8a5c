#pragma once

#include "harness/report/style.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// The edit with what it passed, or else the suspect lines. Empty where there is neither.
std::string repair_lines(const SubmissionResult& submission, const Style& style);

}  // namespace kaktus
