#include "harness/package/problem_file.hpp"

#include <algorithm>
#include <limits>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/yaml.hpp"
#include "harness/package/programs.hpp"
#include "harness/package/recipe.hpp"
#include "harness/testset/manifest.hpp"

namespace kaktus {
namespace {

const YamlKeys keys{
    {"", {"format",    "name",    "title",   "built_in",   "cases",   "limits",    "defines",  "languages",
          "seed",      "samples", "groups",  "statement",  "input",   "generator", "families", "reference",
          "validator", "compare", "checker", "interactor", "include", "commands"}},
    {"families.*", {"run", "small"}},
    {"generator", {"run"}},
    {"reference", {"run"}},
    {"validator", {"run"}},
    {"compare", {"tolerance", "absolute_tolerance", "relative_tolerance", "ignore_case"}},
    {"checker", {"run", "convention", "full_points"}},
    {"interactor", {"run", "convention", "full_points"}},
    {"limits", {"time", "memory", "stack", "output", "build_time", "program_time"}},
    {"languages.*",
     {"time_factor", "extra_time", "memory_factor", "extra_memory", "flags", "main_class", "use"}},
    {"groups.*", {"name", "points", "scoring", "families", "where", "includes", "commands"}},
};

std::string plain_name(const Yaml& value) {
  value.parse(check_plain_name);
  return value.text();
}

std::string defined_name(const Yaml& value) {
  std::string name = value.text();
  const auto fits = [](char letter) {
    return (letter >= 'A' && letter <= 'Z') || letter == '_' || is_digits({&letter, 1});
  };
  if (name.empty() || is_digits(name.substr(0, 1)) || !std::ranges::all_of(name, fits))
    value.fail("this must be a name in capitals, such as BOJ");
  return name;
}

void read_built_in(const Yaml& value, const std::vector<BuiltIn>& built_ins, Problem& problem) {
  std::map<std::string, const BuiltIn*> choices;
  for (const BuiltIn& built_in : built_ins) choices[built_in.name] = &built_in;
  const BuiltIn& chosen = *value.choice(choices);
  problem.parts = chosen.parts();
  problem.files.cases = shipped_folder() / "cases" / chosen.name;
  problem.files.examples = problem.files.cases / "submissions";
  problem.files.statement = problem.files.cases / "statement.md";
  const std::optional<ManifestHeader> shipped = read_manifest(problem.files.cases);
  problem.recipe.has_public_seed = shipped && shipped->seed == problem.recipe.seed;
  const fs::path file = problem.files.cases / "validator.cpp";
  if (!fs::exists(file)) return;
  problem.files.validator_source = [file] {
    return replace_all(read_file(file, mib), "#include \"../strict_input.hpp\"",
                       read_file(file.parent_path() / "../strict_input.hpp", mib));
  };
}

void read_limits(const Yaml& limits, Problem& problem) {
  if (const auto time = limits.find("time")) problem.rules.limits.time = time->parse(parse_duration);
  if (const auto memory = limits.find("memory"))
    problem.rules.limits.memory_bytes = memory->parse(parse_size);
  if (const auto stack = limits.find("stack")) problem.rules.limits.stack_bytes = stack->parse(parse_size);
  if (const auto output = limits.find("output"))
    problem.rules.limits.output_bytes = output->parse(parse_size);
  if (const auto build = limits.find("build_time"))
    problem.rules.building.time = build->parse(parse_duration);
  if (const auto time = limits.find("program_time"))
    problem.programs.workshop->limits.time = time->parse(parse_duration);
}

void read_language(const std::string& name, const Yaml& row, Problem& problem) {
  Allowance& more = problem.rules.allowances[name];
  if (const auto factor = row.find("time_factor")) more.time_factor = factor->parse(parse_number, 0.01, 1000);
  if (const auto time = row.find("extra_time")) more.extra_time = time->parse(parse_duration);
  if (const auto factor = row.find("memory_factor"))
    more.memory_factor = factor->parse(parse_number, 0.01, 1000);
  if (const auto memory = row.find("extra_memory")) more.extra_memory_bytes = memory->parse(parse_size);
  LanguageRules& rules = problem.rules.building.rules[name];
  rules.flags = row.texts("flags");
  if (const auto main_class = row.find("main_class")) rules.main_class = plain_name(*main_class);
}

void read_languages(const Yaml& rows, const std::vector<Language>& languages, Problem& problem) {
  for (const auto& entry : rows.entries()) {
    const Language* language = entry.second.here([&] { return &language_named(languages, entry.first); });
    read_language(language->name, entry.second, problem);
    if (const auto other = entry.second.find("use"))
      problem.rules.building.rules[language->name].use =
          other->here([&] { return language_named(languages, other->text()).name; });
  }
}

}  // namespace

std::vector<fs::path> read_libraries(const Yaml& value, const fs::path& folder) {
  std::vector<fs::path> libraries;
  for (const Yaml& item : value.is_list() ? value.items() : std::vector{value})
    libraries.push_back(item.parse([&](const std::string& text) { return folder_named(text, folder); }));
  return libraries;
}

void check_plain_name(const std::string& name) {
  if (name.empty() || name.starts_with('.') || contains(name, "/") || printable_line(name, 100) != name)
    throw UsageError("a name must be short, with no \"/\", no invisible character and no leading dot");
}

Problem load_problem_file(const fs::path& file, const std::vector<BuiltIn>& built_ins,
                          const std::vector<Language>& languages) {
  const Yaml yaml = Yaml::load(file, keys, 1);
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  Problem problem{.name = plain_name(yaml.at("name")),
                  .title = printable_line(yaml.text("title")),
                  .programs = {std::make_shared<Workshop>(languages)},
                  .files = {.folder = folder,
                            .cases = folder,
                            .examples = folder / "submissions",
                            .statement = folder / "statement.md",
                            .program_tests = folder}};
  if (const auto seed = yaml.find("seed"))
    problem.recipe.seed = seed->parse(parse_integer, 0U, std::numeric_limits<std::uint64_t>::max());
  if (const auto built_in = yaml.find("built_in")) read_built_in(*built_in, built_ins, problem);
  problem.files.has_public_cases = yaml.find("built_in") && !yaml.find("cases");
  if (const auto cases = yaml.find("cases")) problem.files.cases = folder / cases->text();
  if (const auto limits = yaml.find("limits")) read_limits(*limits, problem);
  if (const auto names = yaml.find("defines")) {
    for (const Yaml& name : names->items()) problem.rules.building.defines.push_back(defined_name(name));
  }
  if (const auto rows = yaml.find("languages")) read_languages(*rows, languages, problem);
  if (const auto libraries = yaml.find("include")) {
    for (const fs::path& library : read_libraries(*libraries, folder)) problem.add_library(library);
  }
  if (const auto statement = yaml.find("statement")) problem.files.statement = folder / statement->text();
  problem.programs.workshop->building.rules = problem.rules.building.rules;
  problem.programs.workshop->building.defines = problem.rules.building.defines;
  read_programs(yaml, folder, problem);
  if (!yaml.find("built_in")) add_faults_from_examples(problem);
  read_recipe(yaml, folder, problem);
  return problem;
}

}  // namespace kaktus
