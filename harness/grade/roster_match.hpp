#pragma once

#include <map>

#include "harness/grade/roster.hpp"

namespace kaktus {

struct RosterMatch {
  std::map<std::size_t, const SubmissionResult*> by_row;
  RosterGaps gaps;
};

// Pairs students and rows by id, then by email, then by name. A pair is made only where each fits nobody
// else, since a mark in the wrong row is worse than a gap.
RosterMatch match_roster(const Roster& roster, const std::vector<SubmissionResult>& submissions);

// The number that ends Moodle's "Participant 123", in any language.
std::string participant_in(std::string_view identifier);

}  // namespace kaktus
