#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "harness/problem/problem.hpp"

namespace kaktus {

// What the solution did on one input.
struct Observation {
  enum class Run {
    hasty,  // under a short limit on the clock, which load alone can pass
    brief,  // under a short limit of CPU time
    full,   // a fresh process under the real limits
  };

  CaseData data;
  Verdict verdict = Verdict::accepted;
  std::string output;
  Duration time{};
  Run run = Run::hasty;
  std::uint64_t extra_memory_bytes = 0;  // of a full run, above the least that any has used
};

// Models can be slow on larger inputs than this.
inline constexpr std::size_t max_modelled_bytes = 32 * kib;

// The variants of known faults that no observation has ruled out.
class Suspects {
 public:
  // They start as those that explain the counterexample.
  Suspects(const Problem& problem, const Observation& counterexample);

  bool empty() const { return left_.empty(); }
  bool has(const KnownFault* fault) const;
  bool has_weighed(const std::string& input) const { return weighed_.contains(input); }
  void weigh(const Observation& seen);

  struct Forecast {
    bool some_fail = false;
    bool some_are_slow = false;
    bool tells_apart = false;  // two faults that are left
  };
  Forecast forecast(const CaseData& data) const;

  // Empty until some suspect has explained several failures.
  std::vector<const KnownFault*> faults() const;

 private:
  struct Suspect {
    const KnownFault* fault;
    std::size_t variant;
    std::size_t failures_explained = 0;
  };

  const Problem& problem_;
  std::vector<Suspect> left_;
  std::unordered_set<std::string> weighed_;
};

}  // namespace kaktus
