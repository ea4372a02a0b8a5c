#pragma once

#include "harness/base/yaml.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus {

// Reads samples, groups and commands, once the problem has its programs.
void read_recipe(const Yaml& yaml, const fs::path& folder, Problem& problem);

}  // namespace kaktus
