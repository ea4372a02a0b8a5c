#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

inline constexpr int results_format = 1;

std::string to_json(const Results& results);

}  // namespace kaktus
