#pragma once

#include <map>
#include <set>

#include "harness/grade/class_list.hpp"
#include "harness/grade/roster.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

struct RosterMatch {
  std::map<std::size_t, const SubmissionResult*> by_row;
  RosterGaps gaps;
};

// Pairs students and rows by id, then by email, then by name; a team gets the rows that name it. A pair is
// made only where each fits nobody else, since a mark in the wrong row is worse than a gap.
RosterMatch match_roster(const Roster& roster, const std::vector<SubmissionResult>& submissions);

// As match_roster, with the index of each row's entrant.
std::map<std::size_t, std::size_t> entrants_by_row(const Roster& roster,
                                                   const std::vector<Entrant>& entrants);

// The rows that a name, an id or an email fits.
std::vector<std::size_t> rows_named(const Roster& roster, const std::string& typed);

// The student of a row, as the site's download would have them.
Entrant entrant_on(const Roster& roster, std::size_t row, const std::string& typed);

// The names and ids of its people, as `folded` gives them.
std::set<std::string> names_on(const Roster& roster);

}  // namespace kaktus
