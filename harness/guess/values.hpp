#pragma once

// What kind of value a column holds, and how a description says so.

#include "harness/guess/page.hpp"

namespace kaktus::guess {

enum class Sort { number, decimal, word, string };

Sort sort_of(Page& page, const Column& column);

// What follows a name in `line`, or `values` in an array. Not for strings.
std::string values_of(Page& page, const Column& column, Sort sort, Known& own);

// The keys of a string. Throws a UsageError where random strings of its symbols would be nonsense.
std::string keys_of_string(Page& page, const Column& column, Known& own);

// The length that all the words have, or an earlier number that is the length of each.
std::optional<std::string> stated_length(Page& page, const Column& column);

// Those that the words hold, the commonest first.
std::string symbols_in(const Column& column);
std::string quoted_symbols(const std::string& symbols);

}  // namespace kaktus::guess
