#include "harness/grade/cases_for_marks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/judge.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/set_writer.hpp"

namespace kaktus {
namespace {

constexpr std::string_view set_prefix = "cases-";
constexpr std::size_t name_digits = 14;

bool is_a_private_set(const fs::path& folder) {
  const std::string name = folder.filename();
  return name.starts_with(set_prefix) && name.size() == set_prefix.size() + name_digits &&
         name.find_first_not_of("0123456789abcdef", set_prefix.size()) == std::string::npos;
}

}  // namespace

bool needs_private_set(const Problem& problem, const std::function<bool()>& has_stored_cases) {
  return problem.files.has_public_cases ||
         (problem.recipe.has_public_seed && problem.can_solve() && !has_stored_cases());
}

UsageError shards_need_cases(const std::string& problem_as_typed, bool has_assignment_file) {
  return UsageError{fmt::format(
      "shards must agree on their cases, and students can read the shipped ones; make a set "
      "with `kaktus gen {} --out private`, and {}",
      shell_quoted(problem_as_typed),
      has_assignment_file ? "write `cases: private` here" : "give every shard `--cases private`")};
}

bool are_shipped(const CaseSet& set, const std::string& hash, const std::vector<CaseSet>& shipped) {
  const auto is_it = [&](const CaseSet& one) {
    return one.cases.size() == set.cases.size() && hash_of(one, 1) == hash;
  };
  return (!set.folder.empty() &&
          is_within(fs::canonical(set.folder), fs::canonical(shipped_folder() / "cases"))) ||
         std::ranges::any_of(shipped, is_it);
}

fs::path private_set_in(const fs::path& folder, const Problem& problem, std::size_t jobs) {
  const std::vector<fs::path> entries = sorted_entries(folder);
  const auto found = std::ranges::find_if(entries, [&](const fs::path& entry) {
    return is_a_private_set(entry) &&
           read_manifest(entry).value_or(ManifestHeader{problem.name}).problem == problem.name;
  });
  // The sandbox cannot hide the size of a file whose path a solution knows.
  fs::path set = found != entries.end()
                     ? *found
                     : folder / fmt::format("{}{:0{}x}", set_prefix, fresh_seed(), name_digits);
  finish_replacing(set);
  if (read_manifest(set)) return set;
  const ManifestHeader header{problem.name, fresh_seed(), problem.recipe.groups};
  SetWriter writer(set, header);
  generate_recipe(problem, header.seed, jobs,
                  [&](const GeneratedCase& made) { writer.add(made.name, made.origin, made.data); });
  writer.commit();
  return set;
}

void refuse_empty_groups(const CaseSet& set) {
  for (const Group& group : set.folder.empty() ? std::vector<Group>() : set.groups) {
    const auto counts = [&](const Case& one) { return group.counts_cases_of(one.group); };
    if (group.points == 0 || std::ranges::any_of(set.cases, counts)) continue;
    throw UsageError(
        fmt::format("the group {} has points, and no cases in {}; put them there, or take the group out of "
                    "the problem's file or the set's manifest",
                    group.name, (set.folder / "secret" / group.name).string()));
  }
}

}  // namespace kaktus
