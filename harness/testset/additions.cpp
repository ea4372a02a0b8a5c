#include "harness/testset/additions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

std::optional<CaseData> made_again(const Problem& problem, const Origin& origin) try {
  if (origin.family.empty() && !problem.is_valid(origin.input)) return std::nullopt;
  return remake(problem, origin);
} catch (const UsageError&) {
  // The problem no longer has that family.
  return std::nullopt;
} catch (const BarrenFamily&) {
  return std::nullopt;
}

}  // namespace

std::optional<std::string> folder_for_addition(const Problem& problem, const std::vector<Group>& groups,
                                               std::string_view input, bool is_heavy) {
  if (groups.empty()) return "";
  std::vector<Group> allowing = groups;
  std::erase_if(allowing, [&](const Group& group) {
    return problem.rule_of_group_broken_by(group.name, input).has_value();
  });
  if (allowing.empty()) return std::nullopt;
  // Subtasks grow from the first to the last, and their rules say what each may ask.
  const auto group = !problem.recipe.subtasks.empty() ? allowing.end() - 1
                     : is_heavy                       ? std::ranges::min_element(allowing, {}, &Group::points)
                                : std::ranges::max_element(allowing, {}, &Group::points);
  return "secret/" + group->name + "/";
}

std::string name_of_addition(const std::string& folder, const Origin& origin,
                             const std::vector<GeneratedCase>& cases) {
  const auto is_alike = [&](const GeneratedCase& made) {
    return made.origin.was_added() && made.origin.defeats.empty() == origin.defeats.empty();
  };
  return fmt::format("{}{}-{}", folder, origin.defeats.empty() ? "strong" : "against",
                     std::ranges::count_if(cases, is_alike) + 1);
}

std::vector<GeneratedCase> carried_over(const Problem& problem, const std::vector<ManifestEntry>& added,
                                        const std::vector<Group>& groups, Words& dropped) {
  std::vector<GeneratedCase> cases;
  for (const ManifestEntry& entry : added) {
    const std::optional<CaseData> data = made_again(problem, entry.origin);
    const std::string group = group_of(entry.name, groups);
    std::optional<std::string> folder;
    if (data && !group.empty() && !problem.rule_of_group_broken_by(group, data->input)) {
      folder = "secret/" + group + "/";
    } else if (data) {
      folder = groups.empty() && entry.name.starts_with("secret/strong-")
                   ? "secret/"
                   : folder_for_addition(problem, groups, data->input, false);
    }
    if (data && folder)
      cases.push_back({name_of_addition(*folder, entry.origin, cases), entry.origin, *data});
    else
      dropped.push_back(entry.name);
  }
  return cases;
}

GeneratedCase case_by_hand(const Problem& problem, const std::vector<Group>& groups, const fs::path& folder,
                           const std::string& name) {
  const fs::path file = folder / (name + ".in");
  try {
    const std::string input = problem.exact_form(read_file(file, max_case_bytes));
    if (const auto rule = problem.rule_of_group_broken_by(group_of(name, groups), input))
      throw InvalidInput(*rule);
    return {name, {.is_by_hand = true}, problem.answered(input)};
  } catch (const InvalidInput& error) {
    throw UsageError(fmt::format("{} is not a valid input: {}", printable_line(file.native()), error.what()));
  } catch (const OwnProgramFailed& error) {
    throw on_input(error, printable_line(file.native()), read_file(file, max_case_bytes));
  }
}

}  // namespace kaktus
