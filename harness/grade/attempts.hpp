#pragma once

#include "harness/grade/class_list.hpp"
#include "harness/grade/decision.hpp"
#include "harness/grade/late_rule.hpp"

namespace kaktus {

// What the staff know of one student besides the download.
struct Circumstances {
  Decisions decisions;
  std::optional<Moment> time_on_roster;
};

// The student's record for each attempt, the latest last. There is at least one.
std::vector<Student> attempts_of(const Entrant& entrant);

// A site's time that cannot be read is a UsageError.
Timing timing_of(const Student& attempt, std::size_t problem, const Circumstances& known,
                 const LateRule& rule);

// The one that counts for a problem, unless the best does. Work past the cut-off counts only where there is
// no other.
std::size_t counting_attempt(const std::vector<Student>& attempts, std::size_t problem,
                             const Circumstances& known, const std::optional<LateRule>& rule);

}  // namespace kaktus
