#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "harness/cli/arguments.hpp"
#include "harness/cli/console.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus {

enum class Exit { success = 0, found_fault = 1, wrong_call = 2, our_failure = 3 };

// One call of a command.
struct Call {
  const Arguments& arguments;
  const std::vector<BuiltIn>& built_ins;
  std::vector<Language> languages;

  // The first operand, with the programs, limits and language that the options give.
  Problem problem() const;
  // For a command that runs solutions: a package that states no time limit gets one.
  Problem timed_problem() const;
  // Those under --cases, or else the problem's own; if it stores none, those that gen would write.
  // Folders among `left_out` hold none.
  CaseSet cases(const Problem& problem, const std::vector<fs::path>& left_out = {}) const;
  // Tidies the set, and refuses it if the problem's validator or reference contradicts it. Returns its hash.
  std::string verify(const Problem& problem, CaseSet& set) const;
};

// A word after "kaktus". Each has a file of its own, and a line in run.cpp.
struct Subcommand {
  std::string name;
  std::string operands;  // as the help shows them
  std::size_t min_operands = 0;
  std::size_t max_operands = 0;
  std::string summary;
  std::string example;
  std::vector<Option> options;
  Exit (*run)(const Call& call) = nullptr;
};

Subcommand judge_command();
Subcommand stress_command();
Subcommand describe_command();
Subcommand gen_command();
Subcommand audit_command();
Subcommand grade_command();
Subcommand report_command();
Subcommand solve_command();
Subcommand validate_command();
Subcommand show_command();
Subcommand new_command();
Subcommand export_command();
Subcommand list_command();
Subcommand doctor_command();

}  // namespace kaktus
