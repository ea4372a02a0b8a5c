#include "harness/package/programs.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/described/described.hpp"
#include "harness/package/problem_file.hpp"
#include "harness/problem/own_parts.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus {
namespace {

struct Invocation {
  SharedProgram program;
  Words arguments;
};

// "gen.py 5 {seed}", unless all of it is the path.
Invocation invocation_of(const std::string& text, const std::string& role, const fs::path& folder,
                         const Problem& problem) {
  std::error_code absent;
  Words words = trim(text).empty() || fs::exists(folder / text, absent) ? Words{text} : words_of(text);
  if (words.size() > 1 && !fs::exists(folder / words[0], absent) && fs::exists(folder / words[1], absent))
    throw UsageError("name the source alone, without \"" + words[0] + "\"; kaktus builds and starts it");
  const auto program = std::make_shared<OwnProgram>(problem.programs.workshop, role, folder / words.front());
  return {program, {words.begin() + 1, words.end()}};
}

Invocation read_invocation(const Yaml& value, const std::string& role, const fs::path& folder,
                           const Problem& problem) {
  const Yaml command = value.is_mapping() ? value.at("run") : value;
  return command.parse([&](const std::string& text) { return invocation_of(text, role, folder, problem); });
}

void add_family(const std::string& name, const Invocation& generator, std::optional<bool> is_small,
                Problem& problem) {
  Family family = family_of(name, generator.program, generator.arguments);
  family.small = is_small.value_or(problem.parts.families.empty());
  problem.parts.families.push_back(std::move(family));
}

void read_families(const Yaml& rows, const fs::path& folder, Problem& problem) {
  for (const auto& [name, row] : rows.entries()) {
    row.here([&, &name = name] { check_plain_name(name); });
    if (std::ranges::count(problem.parts.families, name, &Family::name) > 0)
      row.fail("the problem has a family of this name already");
    const std::optional<Yaml> small = row.is_mapping() ? row.find("small") : std::nullopt;
    add_family(name, read_invocation(row, "generator", folder, problem),
               small ? std::optional(small->flag()) : std::nullopt, problem);
  }
}

void set_reference(const Invocation& reference, Problem& problem) {
  if (!reference.arguments.empty())
    throw UsageError("a reference takes no arguments, as a solution takes none");
  problem.programs.reference = reference.program;
}

CheckerProgram checker_of(const Invocation& checker, std::optional<Convention> convention, Problem& problem) {
  if (!checker.arguments.empty()) problem.checker.arguments = checker.arguments;
  return {checker.program, convention ? *convention : convention_of(*checker.program)};
}

CheckerProgram read_checker(const Yaml& value, const std::string& role, const fs::path& folder,
                            Problem& problem) {
  if (const std::optional<Yaml> full = value.is_mapping() ? value.find("full_points") : std::nullopt)
    problem.checker.scale.full = full->parse(parse_number, 1e-6, max_group_points);
  const std::optional<Yaml> named = value.is_mapping() ? value.find("convention") : std::nullopt;
  return checker_of(read_invocation(value, role, folder, problem),
                    named ? std::optional(named->parse(convention_named)) : std::nullopt, problem);
}

Comparison read_comparison(const Yaml& value) {
  if (!value.is_mapping()) return value.parse(comparison_named);
  Comparison rules = comparison_named("tokens");
  const auto tolerance = [&](const char* key) {
    const std::optional<Yaml> own = value.find(key) ? value.find(key) : value.find("tolerance");
    return own ? std::optional(own->parse(parse_number, 0, 1e18)) : std::nullopt;
  };
  rules.absolute = tolerance("absolute_tolerance");
  rules.relative = tolerance("relative_tolerance");
  if (const auto ignores = value.find("ignore_case")) rules.ignores_case = ignores->flag();
  return rules;
}

void check_interaction(const Problem& problem) {
  if (!problem.checker.interactor) return;
  if (!problem.checker.programs.empty() && problem.checker.interactor->convention != Convention::testlib)
    throw UsageError("only a testlib interactor leaves output for a checker; leave the checker out");
}

void read_judging(const Yaml& yaml, const fs::path& folder, Problem& problem) {
  const std::optional<Yaml> compare = yaml.find("compare");
  if (compare) problem.checker.comparison = read_comparison(*compare);
  if (const auto checker = yaml.find("checker"))
    problem.checker.programs = {read_checker(*checker, "checker", folder, problem)};
  if (const auto interactor = yaml.find("interactor")) {
    problem.checker.interactor = read_checker(*interactor, "interactor", folder, problem);
    interactor->here([&] { check_interaction(problem); });
  }
  if (compare && problem.checker.runs_programs())
    compare->fail("a checker or an interactor decides in place of this; leave one out");
}

}  // namespace

void read_programs(const Yaml& yaml, const fs::path& folder, Problem& problem) {
  if (const auto input = yaml.find("input")) {
    if (yaml.find("built_in")) input->fail("a built-in problem has its own rules of input; leave one out");
    problem.parts = described_parts(*input);
    problem.files.validator_source = [description = *input] {
      return described_validator_source(description);
    };
    problem.files.promises_in_awk = [description = *input] { return described_promises_in_awk(description); };
  }
  if (const auto generator = yaml.find("generator"))
    add_family("generator", read_invocation(*generator, "generator", folder, problem), true, problem);
  if (const auto families = yaml.find("families")) read_families(*families, folder, problem);
  if (const auto reference = yaml.find("reference")) {
    const Invocation invocation = read_invocation(*reference, "reference", folder, problem);
    reference->here([&] { set_reference(invocation, problem); });
  }
  if (const auto validator = yaml.find("validator")) {
    const auto [program, arguments] = read_invocation(*validator, "validator", folder, problem);
    add_validator(problem, {program, arguments});
  }
  read_judging(yaml, folder, problem);
}

std::function<std::string()> read_command(const Yaml& line, const fs::path& folder, const Problem& problem) {
  if (contains(line.text(), "{seed}"))
    line.fail("a command is exact, so write the seed itself; `families` draw seeds");
  return [generator = read_invocation(line, "generator", folder, problem)] {
    return generator.program->output_of("", generator.arguments);
  };
}

void add_faults_from_examples(Problem& problem) {
  for (const char* verdict : {"wrong_answer", "run_time_error", "wrong_by_coincidence"}) {
    for (const fs::path& path : sorted_entries(problem.files.examples / verdict)) {
      if (why_unknown(path, problem.programs.workshop->languages()).empty())
        problem.parts.faults.push_back(
            fault_of(std::make_shared<OwnProgram>(problem.programs.workshop, "example", path)));
    }
  }
}

void use_loose_programs(const LoosePrograms& loose, Problem& problem) {
  if (loose.generator) {
    problem.parts.families.clear();
    problem.recipe.groups.clear();
    problem.recipe.commands.clear();
    add_family("generator", invocation_of(*loose.generator, "generator", "", problem), true, problem);
  }
  if (loose.reference) set_reference(invocation_of(*loose.reference, "reference", "", problem), problem);
  if (loose.validator) {
    const auto [program, arguments] = invocation_of(*loose.validator, "validator", "", problem);
    add_validator(problem, {program, arguments});
  }
  if (loose.comparison || loose.checker || loose.interactor) {
    problem.checker = {.comparison = loose.comparison.value_or(Comparison())};
    if (loose.checker)
      problem.checker.programs = {
          checker_of(invocation_of(*loose.checker, "checker", "", problem), loose.convention, problem)};
    if (loose.interactor)
      problem.checker.interactor =
          checker_of(invocation_of(*loose.interactor, "interactor", "", problem), loose.convention, problem);
    check_interaction(problem);
  }
}

Convention convention_named(const std::string& name) {
  if (name != "kattis" && name != "testlib")
    throw UsageError("\"" + name + "\" is neither kattis nor testlib");
  return name == "kattis" ? Convention::kattis : Convention::testlib;
}

}  // namespace kaktus
