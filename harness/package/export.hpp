#pragma once

#include "harness/problem/problem.hpp"

namespace kaktus {

// Writes the problem and `set` into the empty `folder` as a legacy Kattis package: pass-fail, or
// `with_points`. Returns what the package lacks or leaves out. What the format cannot say is a UsageError.
Words export_package(const Problem& problem, const CaseSet& set, bool with_points, const fs::path& folder);

}  // namespace kaktus
