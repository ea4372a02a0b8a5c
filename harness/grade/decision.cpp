#include "harness/grade/decision.hpp"

#include <algorithm>

namespace kaktus {

const Decision& Decisions::on(std::size_t problem) const {
  static const Decision none;
  const auto found = by_problem.find(problem);
  return found == by_problem.end() ? none : found->second;
}

const Decision& Decisions::naming(std::string Override::*field, std::size_t problem) const {
  return (on(problem).shown.*field).empty() ? whole : on(problem);
}

void apply(const Decision& decision, SubmissionResult& result) {
  if (!decision.is_made) return;
  const Override& shown = decision.shown;
  result.override = shown;
  result.override->judged_score = result.score;
  if (result.score)
    result.score = std::max(0.0, *result.score + *result.score * shown.percent / 100 + shown.points);
  if (shown.mark || shown.excused) {
    result.score = shown.mark;
    result.excused = shown.excused;
  }
}

SubmissionResult without_override(SubmissionResult marked) {
  if (marked.override) marked.score = marked.override->judged_score;
  marked.override.reset();
  marked.excused = false;
  return marked;
}

}  // namespace kaktus
