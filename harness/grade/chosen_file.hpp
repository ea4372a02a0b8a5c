#pragma once

#include "harness/grade/class_list.hpp"
#include "harness/grade/decision.hpp"

namespace kaktus {

// The student's own file that a decision names, also in a zip or in an earlier attempt; nothing if it names
// one outside the download. A name that fits no file, or several, is a UsageError.
std::optional<Upload> chosen_file(Download& download, const Entrant& entrant, const Decision& decision);

}  // namespace kaktus
