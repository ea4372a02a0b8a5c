#pragma once

#include <optional>
#include <vector>

#include "harness/stress/diagnosis.hpp"
#include "harness/stress/search.hpp"

namespace kaktus {

// What a hunt has found so far. It stays whole when Ctrl-C ends the hunt.
struct Quarry {
  std::optional<Finding> finding;  // the smallest failure
  std::size_t found_bytes = 0;
  std::size_t shrink_runs = 0;
  bool varies = false;
  std::string lax_validator;  // a shrunk input that the validator accepts and the reference fails on
  std::vector<const KnownFault*> causes;
};

struct HuntOptions {
  std::uint64_t seed = 0;
  bool diagnoses = true;
  bool settles_when_interrupted = true;
  std::vector<Case> stored;  // more inputs for the diagnosis
  std::function<void(std::size_t best_bytes)> on_shrinking;
};

// Searches, shrinks, confirms and diagnoses. After Ctrl-C it confirms the best so far if that is quick, and
// returns false.
bool hunt(Subject& subject, Search& search, const HuntOptions& options, Quarry& quarry);

}  // namespace kaktus
