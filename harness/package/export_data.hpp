#pragma once

#include "harness/problem/problem.hpp"

namespace kaktus {

struct ExportedScoring {
  bool has_points = false;
  bool checker_gives_scores = false;
};

// Writes a Kattis package's data/ folder.
void export_cases(const Problem& problem, const CaseSet& set, ExportedScoring scoring,
                  const fs::path& folder);
// What the input validators get for a case of that group.
std::string flag_of_group(const std::string& group);

}  // namespace kaktus
