#pragma once

#include "harness/program/layout.hpp"

namespace kaktus {

// main.cpp, Solution.java and the like.
bool is_named_like_main(const std::string& file_name);

// Chooses where the program starts, fills in `sources` and `main`, and gives the files the names that the
// language needs. Among several programs it takes the one named main or solution, else the first, and says
// so.
void find_entry_point(Layout& layout, const Language& language, const LanguageRules& rules, bool strict);

}  // namespace kaktus
