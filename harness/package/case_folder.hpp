#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "harness/problem/problem.hpp"

namespace kaktus {

// A byte-order mark and CRLF are an editor's doing, and would fail right programs.
std::string read_case_file(const std::string& path);

// Finds NAME.in with NAME.ans or NAME.out at any depth, or else text cases such as in1.txt. A case under
// secret/GROUP/ belongs to that group, which is one of `groups` or, without those, of the folder's manifest.
// No cases, or half of one, is a UsageError. Folders among `left_out`, such as a class, are not looked into.
CaseSet load_cases(const std::filesystem::path& folder, const std::vector<Group>& groups = {},
                   const std::vector<std::filesystem::path>& left_out = {});

// The same cases without their groups; there may be none. Text cases come only with `are_warnings`.
enum class HalfCases { are_errors, are_warnings };
CaseSet find_cases(const std::filesystem::path& folder,
                   const std::vector<std::filesystem::path>& left_out = {},
                   HalfCases halves = HalfCases::are_errors);

// An empty one is none yet: the shell makes it before `kaktus describe . > problem.yaml` starts.
bool has_problem_file(const std::filesystem::path& folder);

bool holds_cases(const std::filesystem::path& folder,
                 const std::vector<std::filesystem::path>& left_out = {});

// The names of those NAME.in that have an answer.
Words whole_cases_in(const std::filesystem::path& folder, const std::vector<std::filesystem::path>& left_out);

// Keeps the cases whose name, last part or folder matches one of the patterns. A pattern that matches none is
// a UsageError.
void select_cases(CaseSet& set, const std::vector<std::string>& patterns);

}  // namespace kaktus
