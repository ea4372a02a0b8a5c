#pragma once

#include "harness/stress/sieve.hpp"

// What edits tell of a problem's known causes.
namespace kaktus {

// Whether the model of the task's cause fails as the solution does on every input that the edit mends.
bool bears_out_cause(const RepairTask& task, const EditCheck& check);

// The quickest failing trial that no known cause of the counterexample explains, or no_index.
std::size_t trial_of_another_fault(const RepairTask& task, const Trials& trials);

struct CauseOfTheRest {
  const KnownFault* fault = nullptr;
  bool explains_counterexample = false;
};

// For a solution with one of its faults mended.
CauseOfTheRest cause_of_the_rest(const RepairTask& task, const Trials& trials, TestedProgram& half_mended,
                                 RepairClock::time_point until);

}  // namespace kaktus
