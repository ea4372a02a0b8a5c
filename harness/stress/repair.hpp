#pragma once

#include <chrono>

#include "harness/judge/solution.hpp"
#include "harness/stress/search.hpp"
#include "harness/stress/watchers.hpp"

// The search for a small edit with which a wrong solution passes.
namespace kaktus {

inline constexpr std::chrono::seconds default_repair_time{30};

struct RepairOptions {
  Duration time{};  // none for no search
  std::function<void(std::size_t edits_tried)> on_progress;
};

// What is known of a solution that fails.
struct RepairTask {
  const Problem& problem;
  Builder& builder;
  const BuiltSolution& built;
  std::filesystem::path path;  // as the user named it
  CaseData counterexample;
  Evaluation failure;
  std::vector<Case> stored;
  bool draws_inputs = false;  // and has a reference to answer them
  std::vector<const Family*> families;
  std::optional<CrashSite> crash;
  const KnownFault* cause = nullptr;
  std::uint64_t seed = 0;
  std::size_t jobs = 1;
  bool cold = false;
  RepairOptions options;
  Watchers* watchers = nullptr;
};

struct RepairFindings {
  std::optional<Repair> repair;
  std::string saved_patch;  // for the file's own bytes; empty where `patch` could not read them
  std::vector<SuspectLine> suspect_lines;
  const KnownFault* cause = nullptr;  // of the counterexample, as the edits bear it out
  Words notes;
  bool interrupted = false;
};

// After Ctrl-C it returns what it has, and leaves the request standing.
RepairFindings search_for_repair(const RepairTask& task);

// For a solution that `judge` has failed, from the cases alone.
RepairFindings repair_from_cases(const Problem& problem, Builder& builder, Solution solution,
                                 const CaseSet& set, const SubmissionResult& judged, std::size_t jobs,
                                 const RepairOptions& options);

void add_repair(const RepairFindings& found, SubmissionResult& result);

}  // namespace kaktus
