#pragma once

#include "harness/problem/problem.hpp"

// Writes programs so that a Kattis judge builds and calls them rightly.
namespace kaktus {

// These write the folder `place`. A program of another convention gets `build` and `run` scripts that
// translate.
void export_validator(const Validator& validator, const fs::path& place);
void export_checker(const CheckerProgram& checker, bool is_interactive, const PointScale& scale,
                    const fs::path& place);
// As a testlib checker's last argument, with a case's points after it, this makes it write a score.
inline constexpr std::string_view flag_of_points = "points=";

// Into `folder`, as a file or a folder of the solution's own name.
void export_solution(const Sources& source, const std::string& name, const std::vector<Language>& languages,
                     const fs::path& folder);

// Of the characters that the format allows in a file's name.
std::string package_name_for(std::string name);

// An input validator that runs the reference, and gives its answer to awk.
void export_promises(const OwnProgram& reference, const std::string& awk_program, const fs::path& place);

}  // namespace kaktus
