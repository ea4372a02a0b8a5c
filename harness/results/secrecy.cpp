#include "harness/results/secrecy.hpp"

namespace kaktus {

void hide_secrets(SubmissionResult& submission) {
  for (CaseResult& run : submission.cases) {
    if (run.sample) continue;
    if (run.verdict == Verdict::judge_error && run.message == submission.message)
      submission.message = "the judging of a secret case failed; --reveal all shows how";
    // Built from what may stay, so that a new field is secret until it is named here.
    run = {.name = run.name,
           .group = run.group,
           .verdict = run.verdict,
           .cpu_ms = run.cpu_ms,
           .wall_ms = run.wall_ms,
           .memory_kib = run.memory_kib,
           .score = run.score};
  }
  if (std::optional<Counterexample>& found = submission.counterexample; found && found->secret)
    found = {.verdict = found->verdict,
             .likely_cause = found->likely_cause,
             .lesson = found->lesson,
             .secret = true};
}

void hide_secrets(Results& results) {
  results.secrets_hidden = true;
  for (SubmissionResult& submission : results.submissions) hide_secrets(submission);
}

}  // namespace kaktus
