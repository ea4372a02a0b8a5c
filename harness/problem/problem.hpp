#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/checker.hpp"
#include "harness/problem/parts.hpp"
#include "harness/problem/validator.hpp"
#include "harness/program/builder.hpp"

namespace kaktus {

// The reference shows that a guessed input is most likely illegal.
struct DoubtedInput : BarrenFamily {
  using BarrenFamily::BarrenFamily;
};

// The reference passed a limit on a large input that kaktus itself made, as a brute force will.
struct TooLargeForReference : JudgeError {
  using JudgeError::JudgeError;
};

// Whose rules the folder of example solutions follows.
enum class Dialect { kaktus, kattis_legacy, kattis_2025 };

// What only another tool's package has.
struct PackageTerms {
  Dialect dialect = Dialect::kaktus;
  std::function<CaseSet()> load_cases;
  std::string scoring_identity;
  Words unused_validators;  // in languages that kaktus does not know
  std::string named_files;  // a sentence, where its judge has solutions read or write files
  // Where it states no time limit: turns the slowest accepted run into one.
  std::function<Duration(Duration slowest)> infer_time_limit;
};

// What a slower language gets on top of the problem's limits.
struct Allowance {
  double time_factor = 1;
  Duration extra_time{};
  double memory_factor = 1;
  std::uint64_t extra_memory_bytes = 0;
};

// "the seed 7 of the family tiny"
std::string origin_of(const Family& family, std::uint64_t case_seed);

// `error`, with the input on which it came.
JudgeError on_input(const JudgeError& error, const std::string& origin, std::string_view input);

// What solutions are held to. All that builds or runs one needs these.
struct Rules {
  RunLimits limits;
  std::map<std::string, Allowance> allowances;  // by language
  BuildOptions building;

  RunLimits limits_for(const Language& language) const;
  // Limits from the command line are taken as they are, with no allowance on top.
  void set_time_limit(Duration time);
  void set_memory_limit(std::uint64_t bytes);
};

// An input that is in every set. Making it may run a program.
struct FixedCase {
  std::string name;
  std::string origin;  // its file
  bool is_sample = false;
  std::function<std::string()> input;
  std::function<std::string()> answer;  // without it, the reference answers
};

// A generator with all its arguments.
struct ExactCommand {
  std::string text;
  std::string group;
  std::function<std::string()> input;
};

// The narrower rules of a group.
struct Subtask {
  ProblemParts parts;
  std::function<std::string(const std::string& flag)> validator_source;
};

// What gen writes a set from.
struct Recipe {
  std::vector<Group> groups;
  std::vector<std::string> samples;
  std::vector<FixedCase> fixed;
  std::vector<ExactCommand> commands;
  std::map<std::string, Subtask> subtasks;  // by group
  std::uint64_t seed = 1;
  bool has_public_seed = false;  // it gives a built-in problem's shipped set
};

// An example solution that lies elsewhere than under submissions/VERDICT/.
struct ListedExample {
  std::filesystem::path path;
  std::string verdict_folder;  // such as "accepted"; or "rejected", for one that must fail somehow
  std::string why_skipped;
};

// Where the problem lies, for loading its cases and for an export.
struct ProblemFiles {
  std::filesystem::path folder;  // that holds its YAML
  std::filesystem::path cases;
  std::filesystem::path examples;
  std::filesystem::path statement;
  bool has_public_cases = false;                    // they are a built-in problem's shipped set
  std::function<std::string()> validator_source;    // C++ that stands for the compiled validator
  std::function<std::string()> promises_in_awk;     // likewise, for the reference's answer
  std::shared_ptr<const TemporaryFolder> unpacked;  // holds all of it, where it came as a zip
  std::vector<ListedExample> listed_examples;
  std::filesystem::path program_tests;  // holds invalid_input/ and the like
};

// The setter's programs. A reference answers in place of the compiled parts, and validators ask more than
// they.
struct OwnPrograms {
  std::shared_ptr<Workshop> workshop;
  SharedProgram reference;
  std::vector<Validator> validators;
};

// What a search must know where the rules of input are guessed from the samples. No mark may rest on them.
struct InputGuess {
  std::string description;
  // The reference's, where there is one. Throws DoubtedInput.
  std::function<std::string(std::string_view input)> answer;
  // A closer and slower look, for an input that is about to be shown.
  std::function<bool(const CaseData& data)> is_believed;
  // Whether some number is 1 that no sample has so low. Statements often rule that out.
  std::function<bool(std::string_view input)> is_extreme;
  // Whether some number is greater than in any sample. The statement's bounds may rule that out.
  std::function<bool(std::string_view input)> is_larger;
};

// All that kaktus knows of a problem, whatever it was loaded from.
struct Problem {
  std::string name;
  std::string title;
  Rules rules;
  Checker checker;
  ProblemParts parts;
  OwnPrograms programs;
  Recipe recipe;
  ProblemFiles files;
  PackageTerms package;
  std::optional<InputGuess> guess;

  // Gives solutions and the problem's own programs a folder of headers. Earlier ones are searched first.
  void add_library(const std::filesystem::path& folder);

  // A hash of all but the cases and the toolchain that decides a verdict. It is the same on every machine.
  std::string settings() const;

  bool can_validate() const { return parts.validate || !programs.validators.empty(); }
  // Throws InvalidInput.
  void validate(std::string_view input) const;
  // Nothing for a valid input, and for any input when there is no validator.
  std::optional<std::string> rule_broken_by(std::string_view input) const;
  bool is_valid(std::string_view input) const;
  // For a valid input: the rule that it breaks as a case of `group`, and so of the groups that include it.
  std::optional<std::string> rule_of_group_broken_by(const std::string& group, std::string_view input) const;
  // The problem with only the inputs that this group allows.
  Problem within(const std::string& group) const;
  bool can_generate() const { return !parts.families.empty() || !recipe.commands.empty(); }
  // An input as someone typed or saved it, made exact. Throws InvalidInput.
  std::string exact_form(std::string_view input) const;

  // An interactive problem's answers are empty: its interactor works out all that it needs.
  bool can_solve() const { return parts.solve || programs.reference || checker.interactor; }
  std::string solve(std::string_view input) const;
  // Without a reference, the case has no answer.
  CaseData answered(std::string input) const;
  // Those of the recipe that can be answered. Each is made when it is first loaded, and needs this problem
  // then.
  std::vector<Case> fixed_cases() const;

  // These throw a JudgeError that names the seed, also for an invalid input, which is the generator's fault.
  std::string generate(const Family& from, std::uint64_t case_seed, std::size_t index) const;
  CaseData generate_case(const Family& from, std::uint64_t case_seed, std::size_t index) const;
  void check_generated(const Family& from, std::uint64_t case_seed, const std::string& input) const;
  // Whether making or answering an input costs a run.
  bool draws_with_programs() const;
  std::vector<const Family*> small_families() const;

  // These throw a UsageError that names what is missing.
  const Family& family(const std::string& family_name) const;
  void require(bool has_part, const std::string& part) const;
  void require_generator() const;  // and a reference to answer its inputs

 private:
  std::string draw(const Family& from, std::uint64_t case_seed, std::size_t index) const;
  CaseData draw_case(const Family& from, std::uint64_t case_seed, std::size_t index) const;
  bool has_promises() const { return parts.broken_promise && can_solve(); }
  void validate_form(std::string_view input) const;
};

}  // namespace kaktus
