#pragma once

#include <string>

#include "harness/report/style.hpp"
#include "harness/results/found_inputs.hpp"

// What the staff are told first: that the cases let wrong solutions pass.
namespace kaktus {

inline constexpr std::string_view found_inputs_advice =
    "To add these inputs to the cases and see which marks would change, grade again with --add-found in "
    "place of --stress.";

// "flood: 3 students have full marks and a counterexample."; empty where none has.
std::string found_inputs_notice(const Results& results, std::size_t problem);

// "defeats 7 of 28 students, 3 of them with full marks"
std::string defeats_text(const FoundInput& found);

// For a terminal; whole lines, or nothing.
std::string found_inputs_lines(const Results& results, const Style& style);

}  // namespace kaktus
