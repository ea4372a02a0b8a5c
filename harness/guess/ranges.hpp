#pragma once

// From what the samples hold to the range that is allowed.

#include "harness/guess/page.hpp"

namespace kaktus::guess {

// Samples show no bounds. So this goes up to about twice their greatest value, and down to 1, unless they
// have 0 or a negative.
Bounds widened(const Numbers& values);

// Whether they look like a few codes, each many times, rather than amounts.
bool are_codes(const Numbers& values);

// Of whole numbers, with the ties to earlier values that all the samples keep. `own` gets its greatest value
// and its ceilings.
std::string range_of_numbers(Page& page, const Column& column, const Numbers& values, Known& own);

// Of sizes that the input does not state.
std::string range_of_sizes(Page& page, const std::string& name, const Numbers& sizes);

// What all the values keep to within their range, such as "value % 2 == 0" for that name.
std::vector<std::string> rules_of_values(const Page& page, const std::string& name, const Numbers& values);

std::string span_in_words(Bounds bounds);

}  // namespace kaktus::guess
