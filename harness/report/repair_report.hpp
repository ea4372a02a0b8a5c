#pragma once

#include "harness/report/style.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// The edit with what it passed, or else the suspect lines. Empty where there is neither.
std::string repair_lines(const SubmissionResult& submission, const Style& style);

// Of a unified diff. Lines that it adds are shown with their neighbours.
std::string changed_lines(const std::string& patch, const Style& style);

}  // namespace kaktus
