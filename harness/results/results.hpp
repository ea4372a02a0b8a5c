#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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

  // The rest is only for a failure.
  std::string message;
  std::string input;   // its first lines
  std::string errors;  // the end of standard error
  std::size_t differing_lines = 0;
  std::vector<LineDifference> differences;  // the first, or all that were asked for
};

struct GroupResult {
  std::string name;
  double score = 0;
  double max_score = 0;
  std::size_t passed = 0;
  std::size_t cases = 0;
};

struct LimitsInForce {
  double time_ms = 0;
  std::uint64_t memory_kib = 0;
  std::uint64_t stack_kib = 0;
  std::uint64_t output_kib = 0;
};

struct StressSummary {
  std::uint64_t seed = 0;
  std::size_t cases_run = 0;
  double seconds = 0;  // of the search alone
  bool warm = false;
  bool interrupted = false;
  std::vector<std::string> families;  // those that had a turn
  std::size_t distinct_answers = 0;
  std::size_t shrink_runs = 0;
};

// Where a program crashed.
struct CrashSite {
  std::string file;
  std::size_t line = 0;
  std::string code;
  std::string what;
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
  std::optional<CrashSite> crash;
  std::string message;
  std::string errors;
  std::size_t differing_lines = 0;
  std::vector<LineDifference> differences;
};

struct SubmissionResult {
  std::string name;
  std::optional<std::string> language;
  Verdict verdict = Verdict::judge_error;
  std::optional<double> score;  // nothing after a JE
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
};

struct Results {
  std::string kaktus_version;
  std::string problem;
  std::vector<std::string> sandbox;
  bool strict = false;
  std::string cases_sha256;
  std::vector<SubmissionResult> submissions;
};

// Nothing when every case passed, or none ran.
const CaseResult* first_failure(const SubmissionResult& submission);

}  // namespace kaktus
