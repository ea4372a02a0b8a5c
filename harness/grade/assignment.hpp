#pragma once

#include <deque>

#include "harness/grade/late_rule.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus {

// One problem of an assignment.
struct Task {
  std::string name;
  Problem problem;
  CaseSet set;
  std::string cases_sha256;
  std::string headers_sha256;    // of its libraries; empty without any
  std::optional<double> points;  // to which its marks are scaled
  std::string file_pattern;
  std::string options;  // with which `judge` repeats a run

  // A hash of all that decides a program's result, but for the toolchains and the sandbox.
  std::string settings() const;
  // What the cases are worth by themselves.
  double own_points() const;
};

struct Assignment {
  std::string name;
  bool has_file = false;   // else it is one problem, whose reports have no parts and no total
  std::deque<Task> tasks;  // which never move, since a set may refer to its problem
  std::optional<LateRule> late;

  std::string cases_sha256() const;
};

// Of the names and texts of the headers in these folders, but for those in `left_out`.
std::string hash_of_headers(const std::vector<fs::path>& libraries, const std::vector<Language>& languages,
                            const std::vector<fs::path>& left_out);

}  // namespace kaktus
