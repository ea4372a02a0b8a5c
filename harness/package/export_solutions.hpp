#pragma once

#include "harness/problem/problem.hpp"

namespace kaktus {

// Writes a Kattis package's submissions/ folder.
void export_solutions(const Problem& problem, const CaseSet& set, bool with_points, const fs::path& folder);

}  // namespace kaktus
