#pragma once

#include "harness/base/files.hpp"
#include "harness/grade/late_rule.hpp"
#include "harness/grade/remembered.hpp"

namespace kaktus {

struct ProblemEntry {
  std::string problem;  // as on the command line
  std::string name;     // empty for the problem's own
  std::optional<double> points;
  OptionValues options;  // as on the command line
  std::string place;     // in the file, ready for a message to follow
};

struct AssignmentFile {
  std::string name;
  std::vector<ProblemEntry> problems;
  std::optional<LateRule> late;
};

// Rather than a problem's.
bool is_assignment_file(const fs::path& path);

// Its paths come back as they lead from the working folder. `built_ins` are the names that are no paths.
AssignmentFile read_assignment_file(const fs::path& file, const std::vector<std::string>& built_ins);

}  // namespace kaktus
