#pragma once

#include "harness/problem/problem.hpp"

namespace kaktus {

// Whether students can read, or make, the cases that the problem would use by itself.
bool needs_private_set(const Problem& problem, const std::function<bool()>& has_stored_cases);
UsageError shards_need_cases(const std::string& problem_as_typed, bool has_assignment_file);

// Also a copy of one of the `shipped` sets, or what gen made from its seed.
bool are_shipped(const CaseSet& set, const std::string& hash, const std::vector<CaseSet>& shipped);

// The problem's private set in a folder of marks, which is made from a fresh seed unless it is there.
fs::path private_set_in(const fs::path& folder, const Problem& problem, std::size_t jobs);

// Throws a UsageError if some of the set's points cannot be earned, as after a partial copy.
void refuse_empty_groups(const CaseSet& set);

}  // namespace kaktus
