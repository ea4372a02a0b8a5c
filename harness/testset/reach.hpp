#pragma once

#include "harness/results/repair.hpp"
#include "harness/testset/challenges.hpp"

namespace kaktus {

// The statements of the reference that none of the cases runs. It names none unless it could watch every
// case.
std::vector<SuspectLine> lines_not_run(const Problem& problem, const std::vector<Case>& cases,
                                       std::size_t jobs, Deadline deadline);

}  // namespace kaktus
