#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

// Plain text for this one student: nothing of the others, and nothing that a secret case holds.
std::string feedback(const Results& results, const SubmissionResult& submission);

}  // namespace kaktus
