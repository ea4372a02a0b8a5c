#pragma once

#include <map>
#include <string>
#include <string_view>

#include "harness/described/formula.hpp"

namespace kaktus::described {

// The numbers that a formula may use.
struct Names {
  std::map<std::string, std::size_t> items;
  Box hulls;                                    // by item: every value that its own bounds allow
  std::vector<std::size_t> decimals;            // by item
  std::vector<std::vector<std::string>> words;  // by item: those that it may be, if it is no number
};

// These throw a UsageError, also for a formula that could leave 64 bits or divide by zero. With `decimals`,
// the result counts tenths, hundredths and so on.
Formula parse_formula(std::string_view text, const Names& names, std::size_t decimals = 0);
Range parse_range(std::string_view text, const Names& names, std::size_t decimals = 0);
// Gives 1 where it holds, and 0 elsewhere.
Formula parse_condition(std::string_view text, const Names& names);
// For a value that is only compared with its like.
Formula parse_in_own_unit(std::string_view text, const Names& names);

bool is_name(std::string_view text);

}  // namespace kaktus::described
