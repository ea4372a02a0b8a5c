#pragma once

#include "harness/grade/assignment.hpp"
#include "harness/grade/class_list.hpp"
#include "harness/grade/decision.hpp"
#include "harness/grade/staging.hpp"
#include "harness/judge/choice.hpp"

namespace kaktus {

// One attempt of a student, or what a decision names.
struct HandedIn {
  Staged staged;
  std::optional<Upload> chosen;
  std::string our_failure;
  std::string commit;
  fs::path folder;
};

// Those of a HandedIn that may solve one problem.
struct Programs {
  Candidates candidates;  // none where the HandedIn or `our_failure` says why, or all solve other problems
  std::string our_failure;
  Words too_many;  // the first of them, where they are past the limit
  Words notes;
  bool fit_the_pattern = false;
  bool may_be_absent = false;  // since they may all be meant for other problems
};

struct HandInRules {
  std::string encoding = "UTF-8";
  bool reads_site_names = true;
  bool language_is_given = false;
  bool has_several_problems = false;
};

// Copies the sources of `attempt`, or those of the decision's file, into `folder`. A decision that cannot be
// obeyed is a UsageError, and so is a "student" who holds a whole class.
HandedIn take_in(const Entrant& entrant, const Decision& decision, const std::string& attempt,
                 const HandInRules& rules, const Builder& builder, Download& download,
                 const fs::path& folder);

// `decision` is the one that it was taken in by.
Programs programs_in(const HandedIn& work, const Entrant& entrant, const Decision& decision, const Task& task,
                     const std::string& encoding, const Builder& builder);

}  // namespace kaktus
