#pragma once

#include "harness/testset/challenges.hpp"

namespace kaktus {

struct RecordSearch {
  const Problem& problem;
  Watchers& watchers;
  std::vector<std::string_view> known;  // the inputs of the set
  const std::vector<CaseData>& challenges;
  std::uint64_t seed = 0;
  std::size_t jobs = 1;
  Deadline deadline;
};

// A few inputs that make the watched programs do what no known one does, each with words for what that is.
std::vector<std::pair<SharedAttainment, std::string>> record_breakers(const RecordSearch& search);

}  // namespace kaktus
