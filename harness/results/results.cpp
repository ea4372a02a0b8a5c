#include "harness/results/results.hpp"

namespace kaktus {

const CaseResult* first_failure(const SubmissionResult& submission) {
  for (const CaseResult& result : submission.cases) {
    if (result.verdict != Verdict::accepted) return &result;
  }
  return nullptr;
}

std::span<const SubmissionResult> parts_of(const SubmissionResult& row) {
  return row.parts.empty() ? std::span(&row, 1) : std::span(row.parts);
}

std::span<SubmissionResult> parts_of(SubmissionResult& row) {
  return row.parts.empty() ? std::span(&row, 1) : std::span(row.parts);
}

}  // namespace kaktus
