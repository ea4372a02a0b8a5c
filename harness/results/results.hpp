#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/results/repair.hpp"
#include "harness/results/verdict.hpp"

// All that any report shows. Every text in here is already printable. docs/formats.md describes the file.
namespace kaktus {

struct LineDifference {
  std::size_t line = 0;
  std::optional<std::string> expected;  // nothing where that side has ended
  std::optional<std::string> actual;
  std::string place;  // what the line is about, such as "map 3"
};

struct CaseResult {
  std::string name;
  std::string group;
  bool sample = false;
  Verdict verdict = Verdict::accepted;
  double cpu_ms = 0;
  double wall_ms = 0;
  std::uint64_t memory_kib = 0;
  std::optional<double> score;  // where the checker gives one

  // The rest is only for a failure.
  std::string message;
  std::string input;       // its first lines
  std::string errors;      // the end of standard error
  std::string transcript;  // the end of an interactive run
  std::size_t differing_lines = 0;
  std::vector<LineDifference> differences;  // the first, or all that were asked for
  std::string kind;  // of failure, in kaktus's own words alone, so that it may be told of a secret case
};

// A text that may be too large for the results. Then `text` is its start, and `file` in --out holds it.
struct Exhibit {
  std::string text;
  std::uint64_t bytes = 0;
  std::string file;
};

// A failing case in full, to answer a dispute with.
struct WholeCase {
  std::string name;
  bool sample = false;
  Exhibit input;
  Exhibit expected;
  Exhibit actual;
  bool actual_is_cut = false;  // since it is far longer than the answer
};

struct GroupResult {
  std::string name;
  double score = 0;
  double max_score = 0;
  std::size_t passed = 0;
  std::size_t cases = 0;
  std::size_t not_run = 0;  // those of `cases` that were left out, since they could not change the score
  std::size_t partly = 0;   // those that got part of their points
};

struct LimitsInForce {
  double time_ms = 0;
  std::uint64_t memory_kib = 0;
  std::uint64_t stack_kib = 0;
  std::uint64_t output_kib = 0;

  bool operator==(const LimitsInForce&) const = default;
};

struct StressSummary {
  std::uint64_t seed = 0;
  std::size_t cases_run = 0;
  std::size_t stored_run = 0;  // the samples and stored cases, once it has passed them
  double seconds = 0;          // of the search alone
  bool warm = false;
  bool interrupted = false;
  bool out_of_time = false;
  std::vector<std::string> families;  // those that had a turn
  std::size_t distinct_answers = 0;
  std::size_t shrink_runs = 0;
  std::string guess;               // the description that kaktus assumed, where it had only samples
  bool answers_unchecked = false;  // since there was no reference
};

// Where a program crashed.
struct CrashSite {
  std::string file;
  std::size_t line = 0;
  std::string code;
  std::string what;
};

struct CountedWork {
  std::size_t bytes = 0;  // of the input
  std::uint64_t steps = 0;
  std::optional<std::uint64_t> reference_steps;
};

// Where a solution that is too slow spends its work, on an input that is small enough to study.
struct Slowness {
  std::string input;
  std::string file;
  std::size_t line = 0;
  std::string code;
  std::uint64_t runs = 0;           // of that line, on that input
  std::vector<CountedWork> growth;  // the smallest input first
};

struct Counterexample {
  Verdict verdict = Verdict::wrong_answer;
  std::string input;
  std::string expected;
  std::string actual;
  std::optional<std::string> likely_cause;
  std::string lesson;
  std::string picture;
  std::string family;
  std::size_t found_bytes = 0;  // the size of the input before shrinking
  bool varies = false;
  bool secret = false;   // the input happens to be that of a secret case
  bool guessed = false;  // so the input may break a rule that no sample shows
  std::optional<CrashSite> crash;
  std::optional<Slowness> slowness;
  std::string message;
  std::string errors;
  std::size_t differing_lines = 0;
  std::vector<LineDifference> differences;
};

// What a class's export knows of one student.
struct Student {
  std::size_t position = 0;  // in the whole class, whatever the shard
  std::string key;           // unique in the class, and fit for a file's name
  std::string site;  // "canvas", "moodle", "blackboard" or "gradescope", where `id` is from one of them
  std::string id;
  std::string email;
  bool late = false;
  std::string attempt;      // that was judged, where the site tells them apart; a later one sorts later
  std::string last_upload;  // the highest of Canvas's file ids
  std::string download;     // a hash of the one in which they were found
  std::string commit;
  std::vector<std::string> handed_in;  // the first few of their files
  std::string submitted;               // the attempt's time, as the site records it
  std::vector<std::string> attempts;   // all, where there are several
  bool added = false;                  // by an override, and not in the download
};

// A teaching assistant's decision for one student, on one problem or on all.
struct Override {
  std::string file;
  std::string encoding;
  double points = 0;  // added or taken
  std::string reason;
  std::optional<double> judged_score;  // before this changed it
  std::optional<double> mark;
  double percent = 0;  // of the mark, added or taken
  std::string deadline;
  std::string submitted;
  bool excused = false;
};

// What the deadline did to a student's total.
struct Lateness {
  std::string submitted;  // on the deadline's clock; empty where it is not known
  std::size_t days = 0;   // begun
  std::string account;    // how late, and what that costs
  std::optional<double> before;
  std::optional<double> after;
};

struct SubmissionResult {
  std::string name;  // the solution's path or, in a class, the student's name
  std::optional<Student> student;
  std::optional<Override> override;
  std::string file;               // the one in which the judged program starts
  bool one_of_several = false;    // programs, among which kaktus chose
  std::vector<std::string> tied;  // programs with different marks, so that the staff must choose
  std::optional<std::string> language;
  Verdict verdict = Verdict::judge_error;
  std::optional<double> score;  // nothing after a JE, and for one who is excused
  double max_score = 0;
  std::vector<std::string> notes;
  std::string message;  // the compiler's words, or our own failure
  std::string source_sha256;
  std::string toolchain;
  std::optional<LimitsInForce> limits;
  std::vector<GroupResult> groups;
  std::vector<CaseResult> cases;
  std::optional<StressSummary> stress;
  std::optional<Counterexample> counterexample;
  std::optional<Repair> repair;
  std::vector<SuspectLine> suspect_lines;
  bool lower_is_better = false;
  std::optional<WholeCase> smallest_failure;
  // The ids of inputs that defeat some solution with full marks, by how this one does on them.
  std::vector<std::string> passes_found;
  std::vector<std::string> fails_found;
  bool excused = false;
  std::optional<Lateness> lateness;
  // In an assignment, one for each problem and under its name. The row itself then holds the total.
  std::vector<SubmissionResult> parts;
};

// One part of a class.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;
};

struct RosterGaps {
  std::string column;               // that got the marks
  std::optional<double> scaled_to;  // the column's maximum, where it is not the problem's
  std::size_t replaced = 0;         // other marks that stood there
  std::vector<std::string> without_submission;
  std::vector<std::string> not_on_roster;
  std::vector<std::string> to_excuse;  // on the site, whose sheet has no way to say so
};

// An option of `grade`, with absolute paths. A switch has no value.
struct RememberedOption {
  std::string name;
  std::string value;

  bool operator==(const RememberedOption&) const = default;
};

struct AssignedProblem {
  std::string name;
  double points = 0;
  std::string cases_sha256;
  std::string options;  // with which `judge` repeats a run, after the problem
};

// What only `grade` knows.
struct Grading {
  std::size_t students = 0;     // in the whole class
  std::string class_sha256;     // of their keys
  std::string rules_sha256;     // of what decides every mark alike, but for the toolchains
  std::string settings_sha256;  // of that, the overrides and --stress
  std::string assignment;       // as the download names it
  std::string folder;           // into which the reports were written
  std::optional<std::vector<RememberedOption>> options;
  std::optional<Shard> shard;
  std::optional<RosterGaps> roster;
  std::vector<std::string> warnings;      // for the teaching assistant, so they may name any student
  std::vector<AssignedProblem> problems;  // of an assignment's file
  std::string late_rule;
  bool looks_back = false;  // under it, another attempt than the latest may count
};

struct Results {
  std::string kaktus_version;
  std::string problem;
  std::vector<std::string> sandbox;
  bool strict = false;
  std::string cases_sha256;
  bool secrets_hidden = false;  // as by --reveal samples
  std::optional<Grading> grading;
  std::vector<SubmissionResult> submissions;
};

// Nothing when every case passed, or none ran.
const CaseResult* first_failure(const SubmissionResult& submission);

// What was judged for each problem: an assignment's parts, or else the row itself.
std::span<const SubmissionResult> parts_of(const SubmissionResult& row);
std::span<SubmissionResult> parts_of(SubmissionResult& row);

inline bool is_assignment(const Results& results) {
  return results.grading && !results.grading->problems.empty();
}

// Whether the staff must still see to it.
inline bool lacks_mark(const SubmissionResult& submission) {
  return !submission.score && !submission.excused;
}

// A CE of files in no language, such as a PDF, or of no file at all.
inline bool has_nothing_to_run(const SubmissionResult& submission) {
  return submission.verdict == Verdict::compile_error && !submission.language && submission.parts.empty();
}

}  // namespace kaktus
