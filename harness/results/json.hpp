#pragma once

#include <string>
#include <string_view>

#include "harness/results/results.hpp"

namespace kaktus {

inline constexpr int results_format = 1;

std::string to_json(const Results& results);

// Anything else is a UsageError that calls the text `name`. Keys that this version lacks are passed over.
Results results_from_json(std::string_view text, const std::string& name);

}  // namespace kaktus
