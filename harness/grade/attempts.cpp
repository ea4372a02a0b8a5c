#include "harness/grade/attempts.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {

std::vector<Student> attempts_of(const Entrant& entrant) {
  std::map<std::string, Student, decltype(&natural_less)> by_name(natural_less);
  for (const Upload& upload : entrant.uploads) {
    const auto [entry, is_new] = by_name.try_emplace(upload.attempt, entrant.student);
    Student& attempt = entry->second;
    attempt.attempt = printable_line(upload.attempt);
    attempt.submitted = printable_line(upload.submitted);
    attempt.late = upload.late || (attempt.late && !is_new);
  }
  std::vector<Student> attempts;
  Words names;
  for (auto& [name, attempt] : by_name) {
    if (by_name.size() > 1) names.push_back(attempt.attempt);
    attempts.push_back(std::move(attempt));
  }
  for (Student& attempt : attempts) attempt.attempts = names;
  return attempts.empty() ? std::vector{entrant.student} : attempts;
}

Timing timing_of(const Student& attempt, std::size_t problem, const Circumstances& known,
                 const LateRule& rule) {
  const Decisions& decisions = known.decisions;
  const Decision& extension = decisions.naming(&Override::deadline, problem);
  Timing timing{.own_deadline = extension.deadline,
                .has_no_deadline = !extension.deadline && !extension.shown.deadline.empty()};
  if (attempt.site == "canvas" && !attempt.added) timing.late_on_site = attempt.late;
  // The staff's times are those of the last attempt, or of the file that they name.
  const bool is_last =
      attempt.attempts.empty() || attempt.attempt.empty() || attempt.attempt == attempt.attempts.back();
  const Decision& choice = decisions.naming(&Override::file, problem);
  const Decision& dated = decisions.naming(&Override::submitted, problem);
  if (is_last || (!choice.file.empty() && (&dated == &choice || &choice == &decisions.whole)))
    timing.submitted = dated.submitted;
  try {
    if (!timing.submitted && !attempt.submitted.empty())
      timing.submitted = parse_moment(attempt.submitted, rule.zone);
  } catch (const UsageError& error) {
    throw UsageError("the time of " + attempt.key + " in the download: " + error.what());
  }
  if (!timing.submitted && is_last) timing.submitted = known.time_on_roster;
  return timing;
}

std::size_t counting_attempt(const std::vector<Student>& attempts, std::size_t problem,
                             const Circumstances& known, const std::optional<LateRule>& rule) {
  std::optional<std::size_t> in_time;
  std::optional<std::size_t> before_cutoff;
  for (std::size_t index = 0; rule && index < attempts.size(); ++index) {
    const Delay delay = delay_of(*rule, timing_of(attempts[index], problem, known, *rule));
    if (delay.may_be_in_time && rule->attempt == AttemptChoice::latest_in_time) in_time = index;
    if (delay.kind != Delay::Kind::past_cutoff) before_cutoff = index;
  }
  return in_time.value_or(before_cutoff.value_or(attempts.size() - 1));
}

}  // namespace kaktus
