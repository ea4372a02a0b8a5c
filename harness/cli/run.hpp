#pragma once

#include <string>
#include <vector>

#include "harness/problem/parts.hpp"

namespace kaktus {

// All of kaktus. `words` are the arguments after the program's name; the result is its exit code.
int run(const std::vector<std::string>& words, const std::vector<BuiltIn>& built_ins);

}  // namespace kaktus
