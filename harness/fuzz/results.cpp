// A results file, and every report of it.

#include "harness/fuzz/fuzzing.hpp"
#include "harness/grade/shards.hpp"
#include "harness/report/class_table.hpp"
#include "harness/report/feedback.hpp"
#include "harness/report/github.hpp"
#include "harness/report/grades_csv.hpp"
#include "harness/report/gradescope.hpp"
#include "harness/report/html.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/terminal.hpp"
#include "harness/results/json.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const fs::path file = fresh_folder() / "results.json";
  const Results results = merge({{"a", read_results(saved(file, bytes))}});
  try {
    read_results(saved(file, to_json(results)));
  } catch (const UsageError& error) {
    expect(false, error.what());
  }
  std::string shown = terminal_report(results, {.style = Style()}) + class_table(results, Style()) +
                      grades_csv(results) + junit_report(results) + github_log(results, "", "token") +
                      github_summary(results) + gradescope_report(results) + html_report(results);
  for (const SubmissionResult& submission : results.submissions) shown += feedback(results, submission);
  expect(!contains(shown, "\x1b"), "no report controls a terminal");
}

}  // namespace kaktus::fuzzing
