#include "harness/grade/roster_times.hpp"

#include "harness/base/text.hpp"
#include "harness/grade/roster_match.hpp"

namespace kaktus {

std::map<std::size_t, Moment> times_on(const Roster& roster, const std::vector<Entrant>& entrants,
                                       Zone zone) {
  const Sheet& sheet = roster.sheet;
  const auto column = sheet.column({"submitted", "submittedat", "datesubmitted", "submissiontime",
                                    "submissiondate", "lastmodifiedsubmission"});
  std::map<std::size_t, Moment> times;
  if (!column) return times;
  for (const auto& [row, position] : entrants_by_row(roster, entrants)) {
    const std::string_view cell = trim(sheet.rows[row].cells[*column]);
    try {
      // A team's work is as late as its last change.
      if (!is_among(cell, {"", "-"})) times[position] = std::max(times[position], parse_moment(cell, zone));
    } catch (const UsageError& error) {
      sheet.fail(sheet.rows[row], error.what());
    }
  }
  return times;
}

}  // namespace kaktus
