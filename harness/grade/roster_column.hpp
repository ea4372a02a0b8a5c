#pragma once

#include "harness/grade/roster.hpp"

namespace kaktus {

struct ColumnNames {
  std::string given;  // by --roster-column; empty to go by docs/teaching-assistants.md
  std::string problem;
  std::string assignment;   // as the download names it
  bool is_a_title = false;  // `problem` is an assignment's name, which the staff chose
};

// Finds the column that gets the marks, or adds one, and reads its maximum.
void choose_column(Roster& roster, const ColumnNames& names);

}  // namespace kaktus
