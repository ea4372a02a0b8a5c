#pragma once

#include "harness/program/builder.hpp"
#include "harness/testset/generate.hpp"

namespace kaktus {

struct StrengthenOptions {
  Duration time{};
  std::uint64_t seed = 0;
  std::size_t jobs = 1;
  std::function<void(const std::string& status)> on_progress;
};

// Adds to `cases` those that kill mutants of the right solutions, reach what the set misses, and make those
// solutions work hardest. `groups` are those of the set, if it has any.
void strengthen(const Problem& problem, Builder& builder, const std::vector<Group>& groups,
                const StrengthenOptions& options, std::vector<GeneratedCase>& cases);

}  // namespace kaktus
