// An assignment's file, and what its rule makes of a time that follows after a form feed.

#include "harness/base/unicode.hpp"
#include "harness/fuzz/fuzzing.hpp"
#include "harness/grade/assignment_file.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const auto [yaml, time] = files_in<2>(bytes);
  const AssignmentFile assignment =
      read_assignment_file(saved(fresh_folder() / "week.yaml", yaml), {"flood"});
  expect(!assignment.problems.empty() && assignment.name == printable(assignment.name),
         "it has problems and a printable name");
  if (!assignment.late) return;
  const LateRule& rule = *assignment.late;
  expect(parse_moment(format_moment(rule.deadline, rule.zone), rule.zone) == rule.deadline,
         "a deadline is shown as it is meant");
  const Delay delay = delay_of(rule, {.submitted = parse_moment(time, rule.zone)});
  expect(delay.percent >= 0 && delay.percent <= 100, "lateness takes a share of the mark");
  expect(delay.is_late() || delay.percent == 0, "work in time loses nothing");
}

}  // namespace kaktus::fuzzing
