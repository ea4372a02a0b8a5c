#pragma once

#include <optional>
#include <vector>

#include "harness/judge/contender.hpp"

namespace kaktus {

// A solution under submissions/, in a folder that is named for the verdict it promises.
struct Example {
  Solution solution;
  std::string name;  // "wrong_answer/stale_map.py"
  // Nothing under wrong_by_coincidence/, whose solutions fail for a few values only: stress finds them, and a
  // small set need not.
  std::optional<Verdict> promised;
};

// Those beside the problem's own cases. A folder with another name is a UsageError.
std::vector<Example> examples_of(const Problem& problem);

// The solutions that `path` stands for: itself, or what it holds when it is a folder of several programs.
std::vector<Solution> solutions_under(const Solution& path, const std::vector<Language>& languages);

}  // namespace kaktus
