#pragma once

#include <string>
#include <vector>

#include "harness/problem/problem.hpp"

namespace kaktus {

// PROBLEM of the command line: a built-in name, a YAML file, a folder with a problem.yaml, a Kattis package,
// a folder of cases, or a zip of one of those folders.
Problem load_problem(const std::string& argument, const std::vector<BuiltIn>& built_ins,
                     const std::vector<Language>& languages);

}  // namespace kaktus
