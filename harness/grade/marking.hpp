#pragma once

#include "harness/grade/assignment.hpp"
#include "harness/grade/exhibits.hpp"
#include "harness/grade/memory.hpp"
#include "harness/judge/choice.hpp"

namespace kaktus {

struct MarkingOptions {
  std::size_t jobs = 1;
  std::optional<Duration> stress;
  Duration repair_time{};  // after each counterexample
  bool again = false;      // rather than recall what is kept
  // From any thread. `step` is "tried", "judged" or "searched".
  std::function<void(const Task& task, const char* step, std::size_t done, std::size_t all)> on_progress;
};

struct Marks {
  std::vector<SubmissionResult> results;  // with the lists
  std::size_t recalled = 0;
};

// Runs only what `memory` does not know, and keeps each result as it comes.
struct Marker {
  Builder& builder;
  const ResultMemory& memory;
  const MarkingOptions& options;
  std::string sandbox;  // its layers

  // Gives each list of programs the mark of its best on the samples, and none where those would differ.
  Marks mark(const Task& task, const std::vector<Candidates>& lists, ExhibitStore& exhibits) const;
  // Only the verdicts, on other cases than the task's. `name` tells those from any others.
  std::vector<SubmissionResult> try_on(const Task& task, const CaseSet& set, const std::string& name,
                                       const std::vector<Candidates>& lists) const;
  // Empty where it cannot be told, and then judging names the cause.
  std::string key_of(const Task& task, const Candidates& candidates, const std::string& purpose) const;
};

}  // namespace kaktus
