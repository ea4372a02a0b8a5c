#pragma once

#include "harness/grade/handed_in.hpp"
#include "harness/grade/marking.hpp"

namespace kaktus {

struct GradeOptions {
  HandInRules hand_in;
  std::string zip_encoding = "UTF-8";
  std::optional<Shard> shard;
  Overrides overrides;
  std::map<std::size_t, Moment> times;  // from the roster, by the student's position
  fs::path cache_root;
  fs::path exhibits;  // a folder for the large texts of failing cases
  MarkingOptions marking;
};

struct GradeSummary {
  std::size_t judged = 0;
  std::size_t recalled = 0;
  bool a_search_failed = false;
};

// What the results say of the class and the settings, before anyone is judged.
Grading grading_of(const Assignment& assignment, const ClassList& list, const GradeOptions& options);

// Adds a row for each student of the shard to `results`, which has all else already. Whatever goes wrong with
// one student stays in that row.
GradeSummary grade(const Assignment& assignment, Builder& builder, Download& download, const ClassList& list,
                   const GradeOptions& options, Results& results);

}  // namespace kaktus
