#pragma once

#include "harness/program/layout.hpp"

namespace kaktus {

// Lowest for main.cpp or Solution.java, and highest for gen.py or backup/a.cpp.
int rank_as_solution(const std::string& file_name);

// Chooses where the program starts, fills in `sources` and `main`, and gives the files the names that the
// language needs. Among several programs it takes `main_file`, or else the first of the best rank, and says
// so.
void find_entry_point(Layout& layout, const Language& language, const LanguageRules& rules, bool strict,
                      DoubtfulFile doubtful);

}  // namespace kaktus
