#pragma once

#include "harness/results/results.hpp"

// Counterexamples to solutions with full marks: the holes that a class finds in its tests.
namespace kaktus {

struct FoundInput {
  std::string id;
  const Counterexample* example = nullptr;               // in the results
  std::size_t tried = 0;                                 // solutions
  std::vector<const SubmissionResult*> defeated;         // their rows
  std::vector<const SubmissionResult*> with_full_marks;  // among those
};

// Those of one problem, first the ones that defeat most full marks.
std::vector<FoundInput> found_inputs(const Results& results, std::size_t problem);

}  // namespace kaktus
