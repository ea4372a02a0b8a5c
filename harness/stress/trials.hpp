#pragma once

#include "harness/edits/edit_builder.hpp"
#include "harness/stress/repair.hpp"

namespace kaktus {

using RepairClock = std::chrono::steady_clock;

// An input on which edits are tried, with what the solution does there as it is.
struct Trial {
  CaseData data;
  Evaluation original;
  Trace trace;
  Effort effort;
  bool is_faithful = false;  // the build that holds edits also passes, or also fails

  bool fails() const { return !original.passed(); }
};

// A program with both its ways to run.
struct RunningProgram {
  RunningProgram(const RepairTask& task, Program built);

  Program program;
  ColdRunner fresh;
  WarmRunner warm;
  Warmth warmth;
  TestedProgram tested;
};

// A valid input near `input`, with its answer, if one could be made.
std::optional<CaseData> neighbour_of(const Problem& problem, const std::string& input, Random& random);

// The inputs that sift edits before any is built by itself.
class Trials {
 public:
  Trials(const RepairTask& task, EditBuilder& builder, TestedProgram& original)
      : task_(task), builder_(builder), original_(original) {}

  // The counterexample, inputs near it, stored cases and new ones.
  void gather(RepairClock::time_point until);
  // Finds a way to hold edits under which the solution still fails as it does. There may be none.
  void trace_all(RepairClock::time_point until);
  // One that defeated an edit.
  void add(CaseData data);

  const std::vector<Trial>& all() const { return trials_; }
  // Indices, with the quickest first.
  const std::vector<std::size_t>& failing() const { return failing_; }
  const std::vector<std::size_t>& passing() const { return passing_; }

  bool reaches(std::size_t trial, const Edit& edit) const;
  // The share of `trials` that run these bytes.
  double share_reaching(const std::vector<std::size_t>& trials, std::size_t file, std::size_t begin,
                        std::size_t end) const;
  bool passes(const HeldEdit& held, std::size_t trial) const;
  // It stops at the first failure. Those before `from` are known to pass.
  bool passes_all(const HeldEdit& held, const Edit& edit, std::size_t from = 0) const;

 private:
  void consider(CaseData data);
  void trace(Trial& trial) const;
  void set_efforts_and_order();

  const RepairTask& task_;
  EditBuilder& builder_;
  TestedProgram& original_;
  std::optional<HeldEdit> tracer_;
  std::vector<Trial> trials_;
  std::vector<std::size_t> failing_;
  std::vector<std::size_t> passing_;
};

}  // namespace kaktus
