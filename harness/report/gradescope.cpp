#include "harness/report/gradescope.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "harness/report/stress_report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t explained_in_a_test = 3;

double rounded(double score) {
  return std::round(score * 1e4) / 1e4;
}

Json test(const std::string& name, bool passed, const std::string& output) {
  return {{"name", one_line(name)}, {"status", passed ? "passed" : "failed"}, {"output", output}};
}

// The cases of `group`, or those outside all groups.
std::vector<const CaseResult*> cases_of(const SubmissionResult& submission, const GroupResult* group) {
  std::vector<const CaseResult*> cases;
  for (const CaseResult& run : submission.cases) {
    if (group_named(submission, run.group) == group) cases.push_back(&run);
  }
  return cases;
}

std::string failures_among(const std::vector<const CaseResult*>& cases, bool secrets_hidden) {
  std::string text;
  std::size_t failures = 0;
  for (const CaseResult* run : cases) {
    if (has_failed(*run) && ++failures <= explained_in_a_test)
      text += "\n" + failure_lines(*run, secrets_hidden, Style());
  }
  return text;
}

Json tests_of(const SubmissionResult& submission, bool secrets_hidden) {
  Json tests = Json::array();
  if (submission.verdict == Verdict::compile_error) tests.push_back(test("build", false, submission.message));
  if (const auto cases = cases_of(submission, nullptr); !cases.empty()) {
    const auto failed = static_cast<std::size_t>(
        std::ranges::count_if(cases, [](const auto* run) { return has_failed(*run); }));
    const bool are_samples = std::ranges::all_of(cases, &CaseResult::sample);
    tests.push_back(test(are_samples ? "samples" : "cases", failed == 0,
                         group_progress({.passed = cases.size() - failed, .cases = cases.size()}) + "\n" +
                             failures_among(cases, secrets_hidden)));
  }
  for (const GroupResult& group : submission.groups) {
    Json entry =
        test("group " + group.name, group.passed == group.cases,
             group_progress(group) + "\n" + failures_among(cases_of(submission, &group), secrets_hidden));
    entry["score"] = rounded(group.score);
    if (group.max_score > 0) entry["max_score"] = rounded(group.max_score);
    tests.push_back(std::move(entry));
  }
  if (submission.counterexample) {
    tests.push_back(
        test("counterexample (does not change the mark)", false,
             counterexample_lines(*submission.counterexample, Style()) + places_to_look(submission)));
  }
  return tests;
}

// A part whose groups carry no points has them in a test of its own.
Json tests_of_row(const SubmissionResult& row, bool secrets_hidden) {
  if (row.parts.empty()) return tests_of(row, secrets_hidden);
  Json tests = Json::array();
  for (const SubmissionResult& part : row.parts) {
    if (part.groups.empty() && part.score) {
      tests.push_back(test(part.name, part.verdict == Verdict::accepted, outcome_of(part)));
      tests.back()["score"] = rounded(*part.score);
      tests.back()["max_score"] = rounded(part.max_score);
    }
    for (Json& entry : tests_of(part, secrets_hidden)) {
      entry["name"] = one_line(part.name) + ": " + entry["name"].get<std::string>();
      tests.push_back(std::move(entry));
    }
  }
  return tests;
}

std::string overview(const SubmissionResult& submission) {
  std::string text = submission.parts.empty() ? headline(submission, Style()) + "\n"
                                              : "Total: " + mark_of(submission) + "\n";
  if (!submission.file.empty()) text += "  judged: " + submission.file + "\n";
  if (submission.lateness) text += "  lateness: " + lateness_text(submission) + "\n";
  if (submission.override) text += "  override: " + override_text(submission) + "\n";
  if (lacks_mark(submission) && submission.parts.empty())
    text +=
        fmt::format("  {}, so there is no mark:\n", no_mark_notice(submission)) + message_lines(submission);
  text += note_lines(submission);
  for (const SubmissionResult& part : submission.parts) text += overview(part);
  return text;
}

}  // namespace

std::string gradescope_report(const Results& results) {
  const bool is_one = results.submissions.size() == 1;
  // One student reads this, so of several submissions nothing is told.
  const std::string output =
      is_one ? overview(results.submissions.front())
             : fmt::format("Gradescope takes the mark of one submission, and these results hold {}.\n",
                           results.submissions.size());
  Json report{{"output", output},
              {"output_format", "text"},
              {"test_output_format", "text"},
              {"test_name_format", "text"}};
  // After a judge error there are no tests either, since Gradescope would add them up to a score.
  if (is_one && results.submissions.front().score) {
    report["score"] = rounded(*results.submissions.front().score);
    report["tests"] = tests_of_row(results.submissions.front(), results.secrets_hidden);
  }
  return report.dump(2) + "\n";
}

}  // namespace kaktus
