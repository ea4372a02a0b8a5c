#pragma once

#include "harness/grade/class_list.hpp"
#include "harness/grade/roster.hpp"

namespace kaktus {

// The position of the student whom each row of the overrides names. One who is not in the download joins
// `entrants` only if the roster has them or a row says `add`, since a misspelt name must not become a
// student.
std::vector<std::size_t> students_named_in(const Sheet& overrides, std::vector<Entrant>& entrants,
                                           const Roster* roster);

}  // namespace kaktus
