#pragma once

#include <map>

#include "harness/base/files.hpp"
#include "harness/grade/moments.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

struct Decision {
  Override shown;
  std::string file;                // as typed
  fs::path outside_file;           // where `file` leads from the sheet's folder
  std::string place;               // of the row that names it
  std::optional<Moment> deadline;  // nothing also where `shown` lifts it
  std::optional<Moment> submitted;
  bool is_made = false;  // by some row
};

// All those about one student.
struct Decisions {
  Decision whole;
  std::map<std::size_t, Decision> by_problem;

  // An empty one where there is none.
  const Decision& on(std::size_t problem) const;
  // The problem's own if it fills in this field, and else that for the whole assignment.
  const Decision& naming(std::string Override::*field, std::size_t problem) const;
};

// By the student's position in the class.
using Overrides = std::map<std::size_t, Decisions>;

// Records a decision that is made, and changes the score by it, though never to below 0. Only `mark` gives a
// score to one who has none.
void apply(const Decision& decision, SubmissionResult& result);

// As it was before `apply`.
SubmissionResult without_override(SubmissionResult marked);

}  // namespace kaktus
