#pragma once

#include "harness/base/yaml.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus {

// Where nothing states a time limit, this sets `infer_time_limit`.
void read_kattis_limits(const std::optional<Yaml>& limits, const fs::path& folder, Problem& problem);

// Times the package's accepted solutions, and sets the limit that follows. The times are kept in the cache,
// so that later calls have the same limit. Returns a sentence that says how it came about.
std::string settle_time_limit(Problem& problem, std::size_t jobs);

}  // namespace kaktus
