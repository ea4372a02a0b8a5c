#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

// The results.json of an autograder. It has a score only for exactly one submission that has a mark.
std::string gradescope_report(const Results& results);

}  // namespace kaktus
