#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "harness/results/repair.hpp"
#include "harness/results/results.hpp"

// What `kaktus audit` finds out about a set of cases. Every text in here is already printable.
namespace kaktus {

struct BadFile {
  std::string name;
  std::string problem;
};

struct FaultAudit {
  std::string name;
  std::size_t variants = 1;
  std::size_t surviving_variants = 0;
  std::vector<std::string> caught_by;  // the cases that catch its hardest variant; none for a survivor
  double score = 0;                    // of its luckiest variant
  bool only_slow = false;
};

struct ExampleAudit {
  std::string name;
  std::optional<Verdict> promised;  // nothing for one that a set need not catch
  Verdict verdict = Verdict::accepted;
  std::optional<double> score;
  std::vector<std::string> caught_by;
  std::size_t cases_not_run = 0;  // since a package stops at a failure; these may catch it too
  std::string message;
  std::string broken_promise;  // of a package
  // The most on any case, and the limits for its language.
  double cpu_ms = 0;
  std::uint64_t memory_kib = 0;
  std::optional<LimitsInForce> limits;

  bool survives() const { return promised && promised != Verdict::accepted && verdict == Verdict::accepted; }
  bool is_misjudged() const {
    return (verdict == Verdict::compile_error && promised != verdict) || !broken_promise.empty() ||
           (promised == Verdict::accepted && verdict != Verdict::accepted);
  }
};

struct AnswerSpread {
  std::size_t distinct = 0;
  std::string commonest;
  std::size_t commonest_cases = 0;
  std::vector<double> quartiles;  // least to greatest, of the numbers that end the answers' lines
  std::string best_constant;
  double best_constant_score = 0;
};

struct TimedExample {
  std::string name;
  double cpu_ms = 0;
  bool was_stopped = false;  // so it needs more
};

// A wrong program that passes the set: a right solution with one change, or an accepted one as it is.
struct Hole {
  std::string solution;
  std::string file;
  std::size_t line = 0;
  std::string patch;
  Verdict verdict = Verdict::wrong_answer;
  std::string input;
  std::string expected;
  std::string actual;
};

struct MutantCounts {
  std::string solution;
  std::size_t made = 0;
  std::size_t tried = 0;
  std::size_t killed = 0;
  std::size_t undefeated = 0;  // by the small cases and by the search, so they may be right
  std::size_t defeated = 0;    // by the search alone
};

struct Audit {
  std::string problem;
  std::string folder;
  std::size_t cases = 0;
  std::uint64_t bytes = 0;
  double max_score = 0;
  std::vector<BadFile> bad_files;
  AnswerSpread answers;
  std::vector<FaultAudit> faults;
  std::vector<ExampleAudit> examples;
  std::vector<BadFile> not_run;  // examples and validators
  double time_limit_ms = 0;
  std::optional<double> suggested_time_limit_ms;
  std::optional<TimedExample> slowest_accepted;
  std::optional<TimedExample> fastest_too_slow;
  bool no_safe_time_limit = false;
  std::size_t program_tests = 0;
  std::vector<MutantCounts> mutants;
  std::vector<Hole> holes;
  std::vector<std::string> untouched_bounds;
  std::vector<SuspectLine> unrun_lines;  // of the reference
};

// No survivor, no hole, no bad file, and no accepted solution that fails.
bool is_clean(const Audit& audit);

std::string to_json(const Audit& audit);

}  // namespace kaktus
