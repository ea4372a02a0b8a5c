#pragma once

#include "harness/base/files.hpp"

namespace kaktus {

// Unpacks a problem's zip into the empty folder `into`, and returns the folder in it that holds the problem.
// Links are kept, as packages share cases by them; one that leads out, like a path that does, is a
// UsageError.
fs::path unpack_problem(const fs::path& zip, const fs::path& into);

}  // namespace kaktus
