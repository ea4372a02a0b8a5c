#pragma once

#include "harness/problem/problem.hpp"
#include "harness/results/audit.hpp"

namespace kaktus {

// Whether a path from a problem's folder lies in invalid_input/, invalid_output/ or valid_output/.
bool is_a_program_test(const std::string& path);

// Tries those on the validator and the checker. One that fails is a bad file.
void run_program_tests(const Problem& problem, Audit& audit);

}  // namespace kaktus
