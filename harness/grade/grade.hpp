#pragma once

#include "harness/grade/marking.hpp"
#include "harness/grade/overrides.hpp"

namespace kaktus {

struct GradeOptions {
  std::string encoding = "UTF-8";
  std::string file_pattern;
  std::optional<Shard> shard;
  Overrides overrides;
  fs::path cache_root;
  MarkingOptions marking;
};

struct GradeSummary {
  std::size_t judged = 0;
  std::size_t recalled = 0;
  bool a_search_failed = false;
};

// Adds `grading` and a row for each student of the shard to `results`, which names the cases and the sandbox
// already. Whatever goes wrong with one student stays in that row.
GradeSummary grade(const Problem& problem, const CaseSet& set, Builder& builder, Download& download,
                   const ClassList& list, const GradeOptions& options, Results& results);

}  // namespace kaktus
