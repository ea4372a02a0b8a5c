#pragma once

#include <string>
#include <vector>

#include "harness/judge/solution.hpp"
#include "harness/stress/search.hpp"
#include "harness/testset/generate.hpp"

namespace kaktus {

struct Defeat {
  std::string solution;
  bool defeated = false;
  std::string how;  // or why not
};

// Makes `cases` defeat the wrong solution, by adding the smallest failing input that a search finds unless a
// case that carries points already does. `groups` are those of the set, if it has any.
Defeat defeat(const Problem& problem, Builder& builder, const Solution& wrong, const SearchOptions& search,
              const std::vector<Group>& groups, std::vector<GeneratedCase>& cases);

}  // namespace kaktus
