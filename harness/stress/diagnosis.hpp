#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "harness/stress/subject.hpp"

namespace kaktus {

// What the solution did on one input.
struct Observation {
  CaseData data;
  Verdict verdict = Verdict::accepted;
  std::string output;
  bool is_confirmed = false;  // under the real limits, rather than a short one
};

// The known faults that the solution behaves like: on `evidence` (the counterexample first), on inputs near
// it, on fresh small ones, and on the `stored` cases. It is empty unless there was enough to go on, and has
// several when nothing told them apart.
std::vector<const KnownFault*> diagnose(Subject& subject, const std::vector<Observation>& evidence,
                                        const std::vector<Case>& stored, std::uint64_t seed,
                                        std::chrono::steady_clock::time_point backstop);

}  // namespace kaktus
