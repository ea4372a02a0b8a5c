#pragma once

#include <vector>

#include "harness/problem/problem.hpp"

namespace kaktus {

// Decides what the files that a program names stand for, links them, and leaves those in
// `program.local_files`.
//
// Many programs open input.txt only under #ifndef ONLINE_JUDGE or if it exists, and then print more than the
// answer; others keep a copy of what they print. An allowance must not harm them, so each way is tried on
// `known_cases`.
void settle_local_files(const Problem& problem, Sandbox& sandbox, Program& program, const RunLimits& limits,
                        const std::vector<CaseData>& known_cases);

}  // namespace kaktus
