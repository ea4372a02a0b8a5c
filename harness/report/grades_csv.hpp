#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

// A header and a row for each submission. A judge error leaves its scores empty.
std::string grades_csv(const Results& results);

}  // namespace kaktus
