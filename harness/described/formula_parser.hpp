#pragma once

#include <map>
#include <string>
#include <string_view>

#include "harness/described/formula.hpp"

namespace kaktus::described {

// The numbers that a formula may use.
struct Names {
  std::map<std::string, std::size_t> items;
  Box hulls;  // by item: every value that its own bounds allow
};

// These throw a UsageError, also for a formula that could leave 64 bits or divide by zero.
Formula parse_formula(std::string_view text, const Names& names);
Range parse_range(std::string_view text, const Names& names);

bool is_name(std::string_view text);

}  // namespace kaktus::described
