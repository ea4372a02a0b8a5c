#pragma once

// For tests only: results made by hand.

#include <string>
#include <vector>

#include "harness/results/results.hpp"

namespace kaktus::testing {

// Printable, and yet each means something to a page, a sheet, a log or Markdown.
inline const std::vector<std::string> hostile_texts{
    "</script><script>document.title='taken'</script>",
    "<img src=x onerror=\"document.title='taken'\"><!--<script>",
    "</noscript></pre><b id=taken>&amp; {data} ]]>",
    "=HYPERLINK(\"x\"),1",
    "a\n::error::taken\n##[error]taken %0A",
    "``` | \\| [x](y) @taken\n```",
    "__proto__",
    "김탈출 O'Neil, Jr.",
};

inline SubmissionResult accepted_student(const std::string& name, const std::string& id) {
  return {.name = name,
          .student =
              Student{.key = "key-" + id, .id = id, .email = id + "@example.org", .handed_in = {"main.cpp"}},
          .file = "main.cpp",
          .language = "cpp",
          .verdict = Verdict::accepted,
          .score = 100,
          .max_score = 100,
          .source_sha256 = "source-hash-" + id,
          .toolchain = "g++ 12",
          .limits = LimitsInForce{1000, 131072, 131072, 8192},
          .groups = {{"small", 40, 40, 1, 1}, {"large", 60, 60, 1, 1}},
          .cases = {{.name = "sample/1", .sample = true, .cpu_ms = 2},
                    {.name = "secret/small/1", .group = "small", .cpu_ms = 3},
                    {.name = "secret/large/1", .group = "large", .cpu_ms = 250}}};
}

// All that the case holds contains `text`.
inline void fail_case(CaseResult& run, const std::string& text) {
  run.verdict = Verdict::wrong_answer;
  run.message = text + " message";
  run.input = text + " input";
  run.errors = text + " errors";
  run.differing_lines = 1;
  run.differences = {{.line = 1, .expected = text + " expected", .actual = text + " actual"}};
}

// Late, with 40 points and 5 more by an override.
inline SubmissionResult wrong_student(const std::string& name, const std::string& id) {
  SubmissionResult submission = accepted_student(name, id);
  submission.student->late = true;
  submission.verdict = Verdict::wrong_answer;
  submission.score = 45;
  submission.override = {.points = 5, .reason = "the statement was unclear", .judged_score = 40};
  submission.groups[1] = {"large", 0, 60, 0, 3, 2};
  fail_case(submission.cases[2], "classified");
  submission.stress = {.seed = 7, .cases_run = 23};
  submission.counterexample = {.input = "1 3\nS*D\n",
                               .expected = "KAKTUS\n",
                               .actual = "2\n",
                               .likely_cause = "walks-on-water",
                               .lesson = "A source is flooded.",
                               .picture = "S → * → D\n"};
  return submission;
}

inline SubmissionResult unjudged_student(const std::string& name, const std::string& id, Verdict verdict,
                                         const std::string& message) {
  return {.name = name,
          .student = Student{.key = "key-" + id, .id = id},
          .language = "cpp",
          .verdict = verdict,
          .score = verdict == Verdict::judge_error ? std::nullopt : std::optional(0.0),
          .max_score = 100,
          .message = message};
}

inline Results class_of(const std::vector<SubmissionResult>& submissions) {
  return {.kaktus_version = "1.2.3",
          .problem = "flood",
          .sandbox = {"seccomp", "landlock"},
          .cases_sha256 = "cases-hash",
          .grading = Grading{.students = submissions.size()},
          .submissions = submissions};
}

// WA, AC, JE and CE.
inline Results small_class() {
  Results results = class_of({wrong_student("wrong", "10"), accepted_student("right", "9"),
                              unjudged_student("unlucky", "11", Verdict::judge_error, "the checker crashed"),
                              unjudged_student("broken", "12", Verdict::compile_error, "main.cpp:1: error")});
  results.grading->warnings = {"right and wrong handed in the same file"};
  results.grading->roster = {
      .column = "Lab 3", .scaled_to = 10, .without_submission = {"absent"}, .not_on_roster = {"broken"}};
  return results;
}

// Ann is late, and has a repair for flood and suspect lines for pipe. Bo handed in a PDF, and is excused from
// pipe.
inline Results small_week() {
  SubmissionResult flood = wrong_student("flood", "1");
  flood.groups[1] = {"large", 0, 60, 2, 3};
  flood.notes = {"reads input.txt"};
  flood.cases[2].kind = "printed too few lines";
  flood.smallest_failure = {"secret/large/1",
                            false,
                            {"classified map"},
                            {"classified answer", 9000, "failures/0a.txt"},
                            {"classified output"}};
  flood.repair = {"main.cpp", 17, "-  classified old\n+  classified new\n", 1234};
  SubmissionResult pipe = accepted_student("pipe", "1");
  pipe.counterexample = {.input = "hole\n"};
  pipe.suspect_lines = {{"main.cpp", 23, "classified code", "classified evidence"}};
  const SubmissionResult ann{.name = "Ann",
                             .student = flood.student,
                             .verdict = Verdict::wrong_answer,
                             .score = 130.5,
                             .max_score = 200,
                             .lateness = Lateness{"2026-03-02 08:00", 1, "8 h late: 10% off", 145, 130.5},
                             .parts = {flood, pipe}};
  const SubmissionResult pdf{.name = "flood",
                             .verdict = Verdict::compile_error,
                             .score = 0,
                             .max_score = 100,
                             .message = "only essay.pdf"};
  SubmissionResult excused = accepted_student("pipe", "2");
  excused.excused = true;
  excused.score.reset();
  Results results = class_of({ann,
                              {.name = "Bo",
                               .student = excused.student,
                               .verdict = Verdict::compile_error,
                               .score = 0,
                               .max_score = 200,
                               .parts = {pdf, excused}}});
  results.problem = "Week 3";
  results.grading->problems = {{"flood", 100}, {"pipe", 100}};
  results.grading->late_rule = "10% a day";
  return results;
}

// A student for each hostile text, which stands in every field that a student or a sheet can fill.
inline Results hostile_class() {
  Results results = class_of({});
  for (const std::string& text : hostile_texts) {
    SubmissionResult& submission = results.submissions.emplace_back(wrong_student(text, text));
    submission.file = submission.message = submission.student->commit = submission.override->reason = text;
    submission.notes = {text + " note"};
    submission.counterexample->actual = text;
    fail_case(submission.cases[0], text);
    results.grading->warnings.push_back(text);
  }
  return results;
}

}  // namespace kaktus::testing
