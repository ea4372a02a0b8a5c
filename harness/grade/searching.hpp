#pragma once

#include "harness/grade/marking.hpp"

namespace kaktus {

// The program that gave a student's mark for one problem.
struct Searched {
  Candidate program;
  std::string student;
  SubmissionResult* result = nullptr;
};

// Adds to each result what a search finds. Returns a warning on each search that failed.
Words search_for_counterexamples(const Task& task, const std::vector<Searched>& all, const Marker& marker);

// Runs them all on the inputs that defeat one with full marks, and records how each does.
void try_found_inputs(const Task& task, std::size_t problem, const Results& results,
                      const std::vector<Searched>& all, const Marker& marker);

}  // namespace kaktus
