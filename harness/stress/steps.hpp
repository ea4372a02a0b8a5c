#pragma once

#include <optional>
#include <vector>

#include "harness/stress/explain.hpp"
#include "harness/stress/search.hpp"
#include "harness/stress/slowness.hpp"

namespace kaktus {

// What the steps have found so far. It stays whole at Ctrl-C.
struct Findings {
  std::optional<Finding> finding;  // the smallest failure
  std::size_t found_bytes = 0;
  std::size_t shrink_runs = 0;
  bool varies = false;
  bool shrinking_ran_out = false;
  bool explaining_ran_out = false;
  std::string lax_validator;  // a shrunk input that the validator accepts and the reference fails on
  std::vector<const KnownFault*> causes;
  std::optional<Slowness> slowness;
};

struct StepOptions {
  std::uint64_t seed = 0;
  bool explains = true;
  bool settles_when_interrupted = true;
  std::vector<Case> stored;  // more inputs to explain it by
  std::function<void(std::size_t best_bytes)> on_shrinking;
  std::function<bool(std::string_view input)> avoids;
  bool has_deadlines = true;  // besides the budgets of runs
  // These count the work of a solution that is too slow. Either may give null.
  std::function<const WatchedProgram*()> watched_solution;
  std::function<const WatchedProgram*()> watched_reference;
};

// Searches, shrinks, confirms and explains. After Ctrl-C it confirms the best so far if that is quick, and
// returns false.
bool search_shrink_explain(TestedProgram& program, Search& search, const StepOptions& options,
                           Findings& findings);

}  // namespace kaktus
