#pragma once

#include "harness/grade/handed_in.hpp"

namespace kaktus {

// One attempt of a student, or a file that a decision names, on its way to marks.
struct Work {
  Student record;  // with this attempt's name and time
  HandedIn handed;
  // These go by problem.
  std::vector<Programs> programs;
  std::vector<bool> is_wanted;
  std::vector<SubmissionResult> results;
  // The problems for which a decision names a file, with its name if it is the student's own.
  std::map<std::size_t, std::string> decided;
};

}  // namespace kaktus
