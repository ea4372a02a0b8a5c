#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include "harness/stress/subject.hpp"
#include "harness/stress/suspects.hpp"

namespace kaktus {

// The known faults that the solution behaves like: on `evidence` (the counterexample first), on inputs near
// it, on fresh small ones, and on the `stored` cases. It is empty unless there was enough to go on, and has
// several when nothing told them apart.
std::vector<const KnownFault*> diagnose(Subject& subject, const std::vector<Observation>& evidence,
                                        const std::vector<Case>& stored, std::uint64_t seed,
                                        std::chrono::steady_clock::time_point backstop);

}  // namespace kaktus
