#pragma once

#include "harness/problem/cases.hpp"
#include "harness/problem/comparison.hpp"
#include "harness/program/own_program.hpp"
#include "harness/program/runner.hpp"

namespace kaktus {

// How a program is called, and what its exit code means. docs/writing-a-problem.md has both.
enum class Convention { kattis, testlib };

// testlib for a source that includes testlib.h.
Convention convention_of(const OwnProgram& program);

class WarmChecker;
std::shared_ptr<WarmChecker> make_warm_checker();

struct CheckerProgram {
  SharedProgram program;
  Convention convention = Convention::kattis;
  std::shared_ptr<WarmChecker> warm = make_warm_checker();  // after `program`, so that it ends first
};

// What the points of a testlib checker are out of.
struct PointScale {
  std::optional<double> full;  // without it, 1 for quitp and 100 for _pc
  bool may_be_passed = false;  // more than the full points are then the full points
  bool is_known = true;
};

// Decides whether an output answers an input. A program of its that fails is a JudgeError.
struct Checker {
  Comparison comparison;                 // where there is no program
  std::vector<CheckerProgram> programs;  // all must accept
  std::optional<CheckerProgram> interactor;
  Words arguments;  // for the programs; without any, the flags of Kattis's default validator
  bool gives_scores = false;
  std::string why_absent;  // the problem needs a checker that it lacks, so checking is a UsageError
  PointScale scale;

  bool runs_programs() const { return !programs.empty() || interactor; }
  // In a search its programs run warm. A fresh run then confirms a rejection, unless that only `guides` the
  // search.
  Ruling check(const CaseData& data, std::string_view output, bool guides = false) const;
  bool accepts(const CaseData& data, std::string_view output) const { return check(data, output).accepted; }

  // Runs the solution against the interactor. The outcome has a failure only where that decides the verdict.
  std::pair<Outcome, Ruling> interact(Runner& solution, const CaseData& data, const RunLimits& limits) const;

  // Changes with all that can change a ruling.
  std::string identity() const;
};

}  // namespace kaktus
