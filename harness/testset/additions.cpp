#include "harness/testset/additions.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

bool is_still_made(const Problem& problem, const ManifestEntry& entry) try {
  return entry.origin.family.empty() || sha256(remake(problem, entry.origin).input) == entry.input_sha256;
} catch (const UsageError&) {
  // The problem no longer has that family.
  return false;
} catch (const JudgeError&) {
  return false;
}

// A family of a changed problem makes another input, so the old one is then stored whole.
Origin lasting_origin(const Problem& problem, const fs::path& folder, const ManifestEntry& entry) {
  if (is_still_made(problem, entry)) return entry.origin;
  return {.input = read_file(folder / (entry.name + ".in"), max_case_bytes), .purpose = entry.origin.purpose};
}

}  // namespace

Words folders_for_addition(const Problem& problem, const std::vector<Group>& groups, std::string_view input,
                           bool is_heavy) {
  if (groups.empty()) return {""};
  if (problem.recipe.subtasks.empty()) {
    const auto group = is_heavy ? std::ranges::min_element(groups, {}, &Group::points)
                                : std::ranges::max_element(groups, {}, &Group::points);
    return {"secret/" + group->name + "/"};
  }
  Words chosen;
  Words folders;
  for (const Group& group : groups) {
    const auto counts_already = [&](const std::string& name) { return group.counts_cases_of(name); };
    if (std::ranges::any_of(chosen, counts_already) || problem.rule_of_group_broken_by(group.name, input))
      continue;
    chosen.push_back(group.name);
    folders.push_back("secret/" + group.name + "/");
  }
  return folders;
}

std::string name_of_addition(const std::string& folder, const Origin& origin,
                             const std::vector<GeneratedCase>& cases) {
  const std::string start = origin.defeats.empty() ? "strong-" : "against-";
  std::size_t last = 0;
  for (const GeneratedCase& made : cases) {
    const std::string_view name = last_part_of(made.name);
    std::size_t number = 0;
    if (name.starts_with(start)) std::from_chars(name.begin() + start.size(), name.end(), number);
    last = std::max(last, number);
  }
  return fmt::format("{}{}{}", folder, start, last + 1);
}

std::vector<GeneratedCase> carried_over(const Problem& problem, const fs::path& old_folder,
                                        const std::vector<ManifestEntry>& added,
                                        const std::vector<Group>& groups, Words& dropped) {
  std::vector<GeneratedCase> cases;
  for (const ManifestEntry& entry : added) {
    const Origin origin = lasting_origin(problem, old_folder, entry);
    Words folders;
    CaseData data;
    if (!origin.family.empty() || problem.is_valid(origin.input)) {
      data = remake(problem, origin);
      const std::string group = group_of(entry.name, groups);
      const bool stays = groups.empty()
                             ? entry.name.starts_with("secret/strong-")
                             : !group.empty() && !problem.rule_of_group_broken_by(group, data.input);
      folders = stays ? Words{fs::path(entry.name).parent_path() / ""}
                      : folders_for_addition(problem, groups, data.input, false);
    }
    if (folders.empty()) dropped.push_back(entry.name);
    for (const std::string& folder : folders)
      cases.push_back({folder + std::string(last_part_of(entry.name)), origin, data});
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
