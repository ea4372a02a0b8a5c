#include "harness/results/results.hpp"

namespace kaktus {

const CaseResult* first_failure(const SubmissionResult& submission) {
  for (const CaseResult& result : submission.cases) {
    if (result.verdict != Verdict::accepted) return &result;
  }
  return nullptr;
}

}  // namespace kaktus
