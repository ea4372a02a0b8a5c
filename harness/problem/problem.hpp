#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/comparison.hpp"
#include "harness/problem/parts.hpp"
#include "harness/program/builder.hpp"

namespace kaktus {

inline constexpr std::size_t max_case_bytes = 256 * mib;
inline constexpr std::size_t max_set_files = 4'000'000;

inline constexpr std::size_t opening_cases = 10;

struct CaseData {
  std::string input;
  std::string answer;
};

struct Case {
  std::string name;
  std::string group;  // empty for none
  bool is_sample = false;
  std::function<CaseData()> load;  // so that a set never has to fit in memory
};

struct Group {
  std::string name;
  double points = 0;
  bool by_case = false;                                       // rather than all or nothing
  std::vector<std::pair<std::string, std::size_t>> families;  // what gen puts into it
};

struct CaseMark {
  std::optional<Verdict> verdict;  // nothing for a case that did not run
  std::optional<double> score;     // where the checker gives one
};

struct CaseSet {
  std::filesystem::path folder;
  std::vector<Group> groups;
  std::vector<Case> cases;  // in natural order
  // The first few of the whole set, kept when others are selected, so that a selection changes no verdict.
  std::vector<Case> opening;
  std::string made_for;  // the problem that its manifest names
  std::vector<std::string> warnings;
};

// What a slower language gets on top of the problem's limits.
struct Allowance {
  double time_factor = 1;
  Duration extra_time{};
  double memory_factor = 1;
  std::uint64_t extra_memory_bytes = 0;
};

// All that kaktus knows of a problem, whatever it was loaded from.
struct Problem {
  std::string name;
  std::string title;
  ProblemParts parts;
  Checker checker = [](std::string_view /*input*/, std::string_view answer, std::string_view output) {
    return same_lines(answer, output);
  };

  RunLimits limits;
  std::map<std::string, Allowance> allowances;  // by language
  BuildOptions building;

  // Where its own cases and example solutions are, and the recipe from which gen writes a set.
  std::filesystem::path cases_folder;
  std::vector<Group> groups;
  std::vector<std::string> samples;
  std::uint64_t seed = 1;

  RunLimits limits_for(const Language& language) const;
  // A hash of all but the cases and the toolchain that decides a verdict. It is the same on every machine.
  std::string settings() const;
  // Nothing for a valid input, and for any input when there is no validator.
  std::optional<std::string> rule_broken_by(std::string_view input) const;
  // An input as someone typed or saved it, made exact. Throws InvalidInput.
  std::string exact_form(std::string_view input) const;
  // An invalid input is the generator's fault, and so a JudgeError.
  std::string generate(const Family& from, std::uint64_t case_seed, std::size_t index) const;

  std::vector<const Family*> small_families() const;

  // Limits from the command line are taken as they are, with no allowance on top.
  void set_time_limit(Duration time);
  void set_memory_limit(std::uint64_t bytes);

  // These throw a UsageError that names what is missing.
  const Family& family(const std::string& family_name) const;
  void require(bool has_part, const std::string& part) const;
  void require_generator() const;  // and a reference to answer its inputs
};

}  // namespace kaktus
