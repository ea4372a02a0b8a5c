#pragma once

#include <filesystem>
#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

inline constexpr int results_format = 1;

std::string to_json(const Results& results);

// Anything else is a UsageError. Keys that this version lacks are passed over.
Results read_results(const std::filesystem::path& file);

}  // namespace kaktus
