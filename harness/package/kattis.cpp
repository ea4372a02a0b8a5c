#include "harness/package/kattis.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/package/kattis_config.hpp"
#include "harness/package/kattis_data.hpp"
#include "harness/package/kattis_include.hpp"
#include "harness/package/kattis_limits.hpp"
#include "harness/package/programs.hpp"
#include "harness/problem/own_parts.hpp"
#include "harness/program/scripted.hpp"
#include "harness/testset/examples.hpp"
#include "harness/testset/expected_results.hpp"

namespace kaktus {
namespace {

void read_rules_for_solutions(const Yaml& yaml, const fs::path& folder, Problem& problem) {
  if (const Words names = words_in(yaml.find("languages")); !names.empty() && names != Words{"all"})
    problem.rules.building.allowed_languages = names;
  const std::vector<Language>& languages = problem.programs.workshop->languages();
  for (const Language& language : languages) {
    LanguageRules& rules = problem.rules.building.rules[language.name];
    rules.main_class.clear();
    read_included_files(folder / "include", language, languages, rules);
  }
}

void read_output_validators(const fs::path& folder, const KattisConfig& config, Problem& problem) {
  const std::set<std::string>& kinds = config.kinds;
  const bool is_legacy = problem.package.dialect == Dialect::kattis_legacy;
  const bool is_interactive = kinds.contains("interactive");
  const std::vector<fs::path> paths = !sorted_entries(folder / "output_validator").empty()
                                          ? std::vector{folder / "output_validator"}
                                          : sorted_entries(folder / "output_validators");
  if (is_legacy && !kinds.contains("custom") && !is_interactive) {
    if (paths.empty() || kinds.contains("default")) return;
    throw UsageError(paths.front().string() +
                     " is an output validator that problem.yaml does not ask for; write `validation: custom` "
                     "there to use it, or `validation: default` to leave it out");
  }
  if (paths.empty() && (is_legacy || is_interactive || fs::exists(folder / "output_validator")))
    throw UsageError(folder.string() + " needs an output validator, and has none");
  if (paths.size() > 1 && is_interactive)
    refuse_feature(std::nullopt, "several output validators in an interactive problem");
  for (const fs::path& path : paths) {
    const CheckerProgram checker{
        std::make_shared<OwnProgram>(problem.programs.workshop, "output validator", path)};
    if (const std::string why =
            has_scripts(path) ? "" : why_unknown(path, problem.programs.workshop->languages());
        !why.empty())
      throw UsageError(checker.program->title() + " cannot be run: " + why);
    if (is_interactive) problem.checker.interactor = checker;
    if (!is_interactive) problem.checker.programs.push_back(checker);
  }
  problem.checker.gives_scores = kinds.contains("score");
}

// These name programs on a DOMjudge server. A package that it exports also holds them, and then says so in
// problem.yaml.
void refuse_programs_of_domjudge(const fs::path& folder, const Checker& checker) {
  for (const std::string key : {"special_run", "special_compare", "special_compare_args"}) {
    const bool is_replaced = key.ends_with("args") ? !checker.arguments.empty() : checker.runs_programs();
    if (!is_replaced && !domjudge_setting(folder, key).empty())
      refuse_feature(std::nullopt, key + " in " + (folder / "domjudge-problem.ini").string());
  }
}

std::vector<Validator> input_validators_of(const fs::path& folder, Problem& problem) {
  std::vector<Validator> validators;
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : sorted_entries(folder / name)) {
      const std::string why =
          has_scripts(path) ? "" : why_unknown(path, problem.programs.workshop->languages());
      if (why.empty())
        validators.push_back(
            {std::make_shared<OwnProgram>(problem.programs.workshop, "input validator", path), {}, true});
      if (!why.empty())
        problem.package.unused_validators.push_back(printable_line(path.lexically_relative(folder).native()));
    }
  }
  return validators;
}

// So that `solve`, `judge --input` and `stress --generator` work. A solution that needs include/ is no whole
// program.
void use_examples_as_parts(const fs::path& folder, Problem& problem) {
  if (problem.checker.interactor || fs::exists(folder / "include")) return;
  std::vector<fs::path> accepted = sorted_entries(problem.files.examples / "accepted");
  std::erase_if(accepted, [&](const fs::path& path) {
    const std::optional<ExpectedResults> tag = expected_results_in(path);
    return !why_unknown(path, problem.programs.workshop->languages()).empty() ||
           (tag && tag->verdicts != std::set{Verdict::accepted});
  });
  std::ranges::stable_partition(
      accepted, [](const fs::path& path) { return is_among(extension_of(path), ".c .cc .cpp .cxx .c++"); });
  if (!accepted.empty())
    problem.programs.reference =
        std::make_shared<OwnProgram>(problem.programs.workshop, "reference", accepted.front());
  add_faults_from_examples(problem);
}

}  // namespace

bool is_kattis_package(const fs::path& folder) {
  const bool has_data = fs::is_directory(folder / "data/secret") || fs::is_directory(folder / "data/sample");
  if (!fs::exists(folder / "problem.yaml")) return has_data;
  const Yaml yaml = Yaml::load(folder / "problem.yaml", {}, 1);
  return has_data ? !yaml.find("format") && !yaml.find("cases") : can_only_be_kattis(yaml, folder);
}

void load_kattis_package(const fs::path& folder, Problem& problem) {
  const KattisConfig config = read_kattis_config(folder);
  const Yaml& yaml = config.yaml;
  problem.package.dialect = config.dialect;
  problem.title = config.title;
  problem.files.folder = folder;
  problem.files.cases = problem.files.program_tests = folder / "data";
  problem.files.examples = folder / "submissions";
  read_kattis_limits(yaml.find("limits"), folder, problem);
  read_rules_for_solutions(yaml, folder, problem);
  read_output_validators(folder, config, problem);

  KattisData data = read_kattis_data(folder / "data", problem.package.dialect, yaml.find("validator_flags"),
                                     problem.checker);
  data.scoring.has_points = config.kinds.contains("scoring");
  data.scoring.checker_gives_scores = problem.checker.gives_scores;
  data.scoring.minimises = config.minimises;
  problem.package.scoring_identity =
      data.identity + (data.scoring.has_points ? " points" : "") + (config.minimises ? " min" : "");
  const CaseArguments& usual = data.arguments.at("secret/");
  problem.checker.arguments = usual.for_checker;
  refuse_programs_of_domjudge(folder, problem.checker);
  if (!problem.checker.runs_programs()) {
    for (const auto& [name, arguments] : data.arguments) kattis_comparison(arguments.for_checker);
    problem.checker.comparison = kattis_comparison(usual.for_checker);
  }
  const std::vector<Validator> validators = input_validators_of(folder, problem);
  for (const Validator& validator : validators) add_validator(problem, with_arguments(validator, usual));
  problem.package.load_cases = [data = std::move(data), validators] {
    return load_kattis_cases(data, validators);
  };
  use_examples_as_parts(folder, problem);
}

}  // namespace kaktus
