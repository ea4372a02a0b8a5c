#pragma once

#include "harness/grade/work.hpp"

// A student's result for one problem, before any decision changes its score.
namespace kaktus {

// `judged` is that of the work's programs for the problem, if it has any.
SubmissionResult part_result(const Work& work, std::size_t problem, const Task& task,
                             SubmissionResult judged);

// Leaves it to the staff, who may choose among `tied`.
void withhold_mark(SubmissionResult& part, Words tied, std::string why);

// Of a student who is not in this download.
std::vector<SubmissionResult> kept_parts(const Entrant& entrant);

// A score can be changed without the student's files. A decision that needs them is a UsageError.
void check_kept_marks(const Entrant& entrant, const Decisions& decisions,
                      const std::optional<LateRule>& rule);

}  // namespace kaktus
