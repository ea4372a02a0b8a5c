// A CSV file, as overrides if it has the word "reason", and else as a roster.

#include "harness/base/unicode.hpp"
#include "harness/fuzz/fuzzing.hpp"
#include "harness/grade/overrides.hpp"
#include "harness/grade/roster_copy.hpp"
#include "harness/results/json.hpp"

namespace kaktus::fuzzing {
namespace {

const std::vector<std::pair<std::string, Student>> students{
    {"Ann Lee", {.position = 0, .key = "Ann_Lee", .site = "canvas", .id = "11"}},
    {"Bob Kim", {.position = 1, .key = "Bob_Kim", .site = "moodle", .id = "12"}},
    {"dee", {.position = 3, .key = "dee", .site = "blackboard", .id = "dee"}},
    {"20231234_cho", {.position = 2, .key = "cho", .email = "cho@example.org"}}};

}  // namespace

void try_bytes(std::string_view bytes) {
  const fs::path file = saved(fresh_folder() / "sheet.csv", bytes);
  if (contains(bytes, "reason")) {
    std::vector<Entrant> entrants;
    for (const auto& [name, student] : students) entrants.push_back({name, student});
    Words ignored;
    const OverrideTerms terms{{"flood", "pipe"}, true, LateRule{.zone = std::chrono::hours(9)}};
    for (const auto& [position, decisions] : read_overrides(file, entrants, terms, ignored)) {
      for (const Decision* decision : {&decisions.whole, &decisions.on(0), &decisions.on(1)}) {
        SubmissionResult marked{.score = 40};
        apply(*decision, marked);
        expect(position < entrants.size() && decision->shown.reason == printable(decision->shown.reason),
               "a decision is printable");
        expect(marked.excused || marked.score >= 0, "no mark is below 0");
      }
    }
    return;
  }
  Results results{.grading = Grading()};
  for (const auto& [name, student] : students)
    results.submissions.push_back({.name = name, .student = student, .score = 40, .max_score = 100});
  Roster roster = read_roster(file, "UTF-8");
  choose_column(roster, {"", "flood", "HW1"});
  const std::string copy = fill_in(roster, results);
  expect(!decode(copy).replaced, "the copy is UTF-8");
  to_json(results);
}

}  // namespace kaktus::fuzzing
