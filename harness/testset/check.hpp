#pragma once

#include <string>
#include <vector>

#include "harness/problem/problem.hpp"

namespace kaktus {

struct SetCheck {
  std::size_t cases = 0;
  std::vector<std::string> mismatches;  // each names a file
};

// Makes every case of the folder's manifest again, and compares files, hashes and what is made.
SetCheck check_set(const Problem& problem, const fs::path& folder, std::size_t jobs);

}  // namespace kaktus
