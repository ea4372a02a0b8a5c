#pragma once

#include "harness/grade/assignment.hpp"

// The cases that a class's counterexamples add to a set.
namespace kaktus {

// Where a folder of --more-cases has those of one problem.
fs::path more_cases_of(const Task& task, const fs::path& folder);

// Adds them to the task's set. One that lies in none of its groups is a UsageError.
void add_more_cases(Task& task, const CaseSet& more);

struct FoundCases {
  fs::path folder;
  std::size_t added = 0;
};

// Writes the inputs that defeat a solution with full marks in `earlier` into a new folder in `out`, together
// with the cases of `more`, if that is not empty. So no folder that marks were given with ever changes.
FoundCases write_found_cases(const Assignment& assignment, const Results& earlier, const fs::path& more,
                             const fs::path& out);

}  // namespace kaktus
