#pragma once

#include "harness/grade/assignment.hpp"
#include "harness/grade/attempts.hpp"

namespace kaktus {

// Makes a problem's result a part of the assignment, worth the task's points.
void scale_to(const Task& task, SubmissionResult& result);

// A student's row from what was judged for each problem: first the decisions on single problems, then
// lateness. The decision on the whole is left to `settle_row`, so that attempts can be compared before it.
SubmissionResult row_of_parts(const Assignment& assignment, const Entrant& entrant,
                              std::vector<SubmissionResult> parts, const Circumstances& known);

// Adds to `warnings` what the staff should look at.
void settle_row(const Assignment& assignment, const Circumstances& known, SubmissionResult& row,
                Words& warnings);

}  // namespace kaktus
