#include "harness/cli/command.hpp"

#include <cstdio>

#include "harness/base/descriptor.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/package/load.hpp"

namespace kaktus {

Problem Call::problem() const {
  Problem problem = load_problem(arguments.operands().front(), built_ins, languages);
  if (const auto time = arguments.parse("time-limit", parse_duration)) problem.set_time_limit(*time);
  if (const auto memory = arguments.parse("memory-limit", parse_size)) problem.set_memory_limit(*memory);
  const auto known_name = [&](const std::string& name) { return language_named(languages, name).name; };
  problem.building.language = arguments.parse("language", known_name).value_or("");
  problem.building.strict = arguments.has("strict");
  return problem;
}

CaseSet Call::cases(const Problem& problem) const {
  const auto folder = arguments.text("cases");
  CaseSet set = folder ? load_cases(*folder) : load_cases(problem.cases_folder, problem.groups);
  if (folder && problem.parts.solve && !set.made_for.empty() && set.made_for != problem.name) {
    set.warnings.push_back(*folder + " was generated for " + set.made_for + ", not for " + problem.name);
  }
  for (const std::string& warning : set.warnings) tell("warning: " + warning);
  return set;
}

void print(std::string_view text) {
  write_all(STDOUT_FILENO, text, "to standard output");
}

bool is_in_github_actions() {
  const char* value = std::getenv("GITHUB_ACTIONS");
  return value != nullptr && std::string_view(value) == "true";
}

void tell(std::string_view text) {
  std::string shown = printable(text);
  // Actions obeys standard error too, and a message may quote a student's name.
  if (is_in_github_actions()) shown = replace_all(replace_all(shown, "##[", "## ["), "\n", "\nkaktus: ");
  std::fputs(("kaktus: " + shown + "\n").c_str(), stderr);
}

std::string read_input(const std::string& name) {
  return name == "-" ? read_all(STDIN_FILENO, "standard input", max_case_bytes)
                     : read_file(name, max_case_bytes);
}

}  // namespace kaktus
