#pragma once

#include "harness/cli/arguments.hpp"
#include "harness/stress/repair.hpp"

// What `stress` and `judge --explain` share of the search for a repair.
namespace kaktus {

Option repair_time_option();
// Zero where it is turned off.
Duration repair_time_of(const Arguments& arguments);

std::string repair_status(std::size_t edits_tried, Duration time);

// Whether the usual report may be printed in parts, so that its start need not wait for the repair.
bool can_report_early(const Arguments& arguments);

}  // namespace kaktus
