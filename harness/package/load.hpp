#pragma once

#include <string>
#include <vector>

#include "harness/problem/problem.hpp"

namespace kaktus {

// PROBLEM of the command line: a built-in name, a YAML file, a folder with a problem.yaml, or a folder of
// cases.
Problem load_problem(const std::string& argument, const std::vector<BuiltIn>& built_ins,
                     const std::vector<Language>& languages);

}  // namespace kaktus
