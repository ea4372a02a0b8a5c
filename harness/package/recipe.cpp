#include "harness/package/recipe.hpp"

#include <algorithm>

#include "harness/described/described.hpp"
#include "harness/package/problem_file.hpp"
#include "harness/package/programs.hpp"
#include "harness/testset/generate.hpp"

namespace kaktus {
namespace {

constexpr std::uint64_t max_family_count = 100'000;

std::string read_sample(const Yaml& value, const Problem& problem) {
  if (!problem.can_solve())
    value.fail("a sample here needs a reference to answer it; put its files in sample/ instead");
  try {
    // A validator that is a program is asked when the sample is used, so that loading builds nothing.
    return problem.programs.validators.empty() ? problem.exact_form(value.text())
                                               : with_plain_lines(value.text());
  } catch (const InvalidInput& error) {
    value.fail(std::string("this is not a valid input: its ") + error.what());
  }
}

void read_commands(const std::optional<Yaml>& list, const std::string& group, const fs::path& folder,
                   Problem& problem) {
  for (const Yaml& line : list ? list->items() : std::vector<Yaml>()) {
    if (std::ranges::count(problem.recipe.commands, line.text(), &ExactCommand::text) > 0)
      line.fail("this command is there twice; to share cases, let one group include the other");
    problem.recipe.commands.push_back({line.text(), group, read_command(line, folder, problem)});
  }
}

void read_subtask(const Yaml& yaml, const Yaml& where, const std::string& group, Problem& problem) {
  const std::optional<Yaml> input = yaml.find("input");
  if (!input) where.fail("this narrows the description under `input`, and the problem has none");
  problem.recipe.subtasks[group] = {described_parts(*input, where), [input, where](const std::string& flag) {
                                      return described_validator_source(*input, where, flag);
                                    }};
}

void read_includes(const Yaml& names, const std::vector<Group>& earlier, Group& group) {
  for (const Yaml& name : names.is_list() ? names.items() : std::vector{names}) {
    const auto found = std::ranges::find(earlier, name.text(), &Group::name);
    if (found == earlier.end()) name.fail("no group above this one has that name");
    for (const Group& one : earlier) {
      if (found->counts_cases_of(one.name) && !group.counts_cases_of(one.name))
        group.includes.push_back(one.name);
    }
  }
}

Group read_group(const Yaml& yaml, const Yaml& row, bool has_subtasks, Problem& problem) {
  row.at("name").parse(check_plain_name);
  Group group{.name = row.at("name").text(),
              .points = row.at("points").parse(parse_number, 0, max_group_points)};
  if (std::ranges::count(problem.recipe.groups, group.name, &Group::name) > 0)
    row.at("name").fail("another group has this name");
  if (const auto scoring = row.find("scoring"))
    group.by_case = scoring->choice<bool>({{"all-or-nothing", false}, {"by-case", true}});
  if (const auto where = row.find("where")) read_subtask(yaml, *where, group.name, problem);
  if (const auto names = row.find("includes")) read_includes(*names, problem.recipe.groups, group);
  const Problem narrowed = problem.within(group.name);
  if (const auto families = row.find("families")) {
    for (const auto& entry : families->entries()) {
      const Yaml& count = entry.second;
      group.families.emplace_back(count.here([&] { return narrowed.family(entry.first).name; }),
                                  count.parse(parse_integer, 0U, max_family_count));
    }
  } else if (has_subtasks && !row.find("commands")) {
    group.families = usual_counts(narrowed);
    group.takes_any_family = true;
  }
  return group;
}

}  // namespace

void read_recipe(const Yaml& yaml, const fs::path& folder, Problem& problem) {
  if (const auto samples = yaml.find("samples")) {
    for (const Yaml& sample : samples->items())
      problem.recipe.samples.push_back(read_sample(sample, problem));
  }
  const std::vector<Yaml> rows = yaml.find("groups") ? yaml.at("groups").items() : std::vector<Yaml>();
  if (!rows.empty() && yaml.find("commands"))
    yaml.at("commands").fail("with groups, put each command under its group");
  read_commands(yaml.find("commands"), "", folder, problem);
  const bool has_subtasks =
      std::ranges::any_of(rows, [](const Yaml& row) { return row.find("where") || row.find("includes"); });
  for (const Yaml& row : rows) {
    problem.recipe.groups.push_back(read_group(yaml, row, has_subtasks, problem));
    read_commands(row.find("commands"), problem.recipe.groups.back().name, folder, problem);
  }
}

}  // namespace kaktus
