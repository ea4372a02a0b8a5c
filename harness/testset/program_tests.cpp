#include "harness/testset/program_tests.hpp"

#include <algorithm>
#include <array>

#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::array<std::string_view, 3> folders_of_tests{"invalid_input/", "invalid_output/",
                                                           "valid_output/"};

// Empty where the test passes. Its input and its output are taken byte for byte, since that may be the point.
std::string fault_of_test(const Problem& problem, std::string_view folder, const std::string& base) {
  std::string input = read_file(base + ".in", max_case_bytes);
  if (folder == folders_of_tests.front()) {
    if (!problem.can_validate()) return "the problem has no validator to reject it";
    return problem.is_valid(input) ? "the validator accepts it" : "";
  }
  try {
    input = problem.exact_form(input);
  } catch (const InvalidInput& error) {
    return std::string("invalid input: ") + error.what();
  }
  if (!fs::exists(base + ".out")) return "it has no .out file, with the output to check";
  if (!fs::exists(base + ".ans") && !problem.can_solve())
    return "it has no .ans file, and the problem has no reference";
  const CaseData data{input, fs::exists(base + ".ans")
                                 ? with_plain_lines(read_file(base + ".ans", max_case_bytes))
                                 : problem.solve(input)};
  const Ruling ruling = problem.checker.check(data, read_file(base + ".out", max_case_bytes));
  if (ruling.accepted == (folder == folders_of_tests.back())) return "";
  return ruling.accepted ? "the checker accepts it"
                         : "the checker rejects it" + (ruling.message.empty() ? "" : ": " + ruling.message);
}

}  // namespace

bool is_a_program_test(const std::string& path) {
  return std::ranges::any_of(folders_of_tests,
                             [&](std::string_view folder) { return path.starts_with(folder); });
}

void run_program_tests(const Problem& problem, Audit& audit) {
  for (const std::string_view folder : folders_of_tests) {
    const fs::path place = problem.files.program_tests / folder;
    if (problem.files.program_tests.empty() || !fs::is_directory(place)) continue;
    const Words files = list_files(place, Links::follow, max_set_files);
    const bool has_settings =
        std::ranges::any_of(files, [](const std::string& file) { return file.ends_with(".yaml"); });
    if (has_settings || (problem.checker.interactor && folder != folders_of_tests.front())) {
      audit.not_run.push_back(
          {std::string(folder), has_settings ? "it has settings of its own" : "the problem is interactive"});
      continue;
    }
    for (const std::string& file : files) {
      const std::string name = printable_line(std::string(folder) + file);
      const std::string base = fs::path(place / file).replace_extension();
      if (!fs::exists(base + ".in")) audit.not_run.push_back({name, "a test is a file NAME.in"});
      if (!file.ends_with(".in")) continue;
      ++audit.program_tests;
      if (const std::string fault = fault_of_test(problem, folder, base); !fault.empty())
        audit.bad_files.push_back({name, printable_line(replace_all(fault, "\n", " "))});
    }
  }
}

}  // namespace kaktus
