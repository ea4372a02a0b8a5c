#pragma once

#include <string>

#include "harness/report/style.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// For a terminal: a row for each student, then what the teaching assistant must see to.
std::string class_table(const Results& results, const Style& style);

}  // namespace kaktus
