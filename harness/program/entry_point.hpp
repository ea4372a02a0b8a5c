#pragma once

#include "harness/program/layout.hpp"

namespace kaktus {

// What the three ways of finding a program's start share. Each fills in `sources` and `main`, and gives the
// files the names that the language needs.

using Files = std::vector<SourceFile*>;

Files code_files(Layout& layout, const Language& language);

// Takes `main_file`, or else the likeliest, and says so where there are several.
SourceFile* choose_program(const Files& programs, Layout& layout, const Language& language);

std::string argument_for(const SourceFile& file);
void rename(SourceFile& file, const std::string& name, Layout& layout);
void rename_lone_file(Layout& layout, const Language& language);

}  // namespace kaktus
