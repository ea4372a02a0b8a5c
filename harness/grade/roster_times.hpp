#pragma once

#include <map>

#include "harness/grade/class_list.hpp"
#include "harness/grade/moments.hpp"
#include "harness/grade/roster.hpp"

namespace kaktus {

// When each student last handed in, by their position in the class, if the roster has a column for that.
// A cell that is no time is a UsageError that names its line.
std::map<std::size_t, Moment> times_on(const Roster& roster, const std::vector<Entrant>& entrants, Zone zone);

}  // namespace kaktus
