#pragma once

#include "harness/grade/class_list.hpp"

// The marks that a folder holds already, when more are written into it.
namespace kaktus {

struct Joining {
  bool drops_absent = false;
  // The download whose names are read in a new way, so that its students come back under others.
  std::string renamed_download;
  bool keeps_added = false;  // students, whom `grade` takes from the overrides afresh
};

// Adds to `entrants` the students of `earlier` who are not among them, or whose mark there is for a later
// attempt. Everyone keeps the key that they had.
void add_earlier_students(std::vector<Entrant>& entrants, const Results& earlier, const Joining& joining);

// Throws a UsageError if `now` would replace the marks of another problem or part of the class.
void refuse_other_marks(const Results& earlier, const Results& now, const std::string& folder);

// Throws a UsageError if some of `entrants` keep an earlier mark that `now` would have given under other
// rules.
void refuse_mixed_rules(const Results& earlier, const Results& now, const std::vector<Entrant>& entrants,
                        const std::string& folder);

// For `report`: adds to `now` the rows of `earlier` that it lacks, with the same care.
void add_earlier_rows(const Results& earlier, Results& now, const Joining& joining,
                      const std::string& folder);

// Throws a UsageError if a student's new row lacks work that the earlier one had, and that may still count.
void refuse_to_lose_work(const Results& earlier, const Results& now, const std::string& folder);

// Such as "ann: 60 → 100", for each mark that is another now, new, or gone.
Words changed_marks(const Results& earlier, const Results& now);

}  // namespace kaktus
