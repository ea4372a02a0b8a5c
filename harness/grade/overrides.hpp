#pragma once

#include "harness/grade/class_list.hpp"
#include "harness/grade/decision.hpp"
#include "harness/grade/late_rule.hpp"
#include "harness/grade/roster.hpp"

namespace kaktus {

struct OverrideTerms {
  Words problems;
  bool has_parts = false;  // else a decision on the one problem is that on the whole
  std::optional<LateRule> late;
  const Roster* roster = nullptr;
};

// Reads the sheet that docs/teaching-assistants.md describes, and adds to `entrants` the students whom it
// adds. A row that cannot be obeyed is a UsageError that names its line. The titles of the user's own columns
// are added to `ignored`.
Overrides read_overrides(const fs::path& file, std::vector<Entrant>& entrants, const OverrideTerms& terms,
                         Words& ignored);

}  // namespace kaktus
