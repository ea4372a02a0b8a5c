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
           .score = run.score,
           .kind = run.kind};
  }
  if (std::optional<Counterexample>& found = submission.counterexample; found && found->secret)
    found = {.verdict = found->verdict,
             .likely_cause = found->likely_cause,
             .lesson = found->lesson,
             .secret = true};
  if (submission.smallest_failure && !submission.smallest_failure->sample)
    submission.smallest_failure.reset();
  // An edit that mends the homework is for the staff.
  if (std::optional<Repair>& repair = submission.repair)
    repair = {.file = repair->file, .line = repair->line};
  for (SuspectLine& suspect : submission.suspect_lines)
    suspect = {.file = suspect.file, .line = suspect.line};
  for (SubmissionResult& part : submission.parts) hide_secrets(part);
}

void hide_secrets(Results& results) {
  results.secrets_hidden = true;
  for (SubmissionResult& submission : results.submissions) hide_secrets(submission);
}

Results without_secrets(const Results& results) {
  const auto& [version, problem, sandbox, strict, cases, is_hidden, grading, submissions] = results;
  Results hidden{version, problem, sandbox, strict, cases, true, grading};
  hidden.submissions.reserve(submissions.size());
  for (const SubmissionResult& submission : submissions) {
    SubmissionResult own = submission;
    hide_secrets(own);
    // An emptied string keeps its memory, and its copy has none.
    hidden.submissions.push_back(own);
  }
  return hidden;
}

}  // namespace kaktus
