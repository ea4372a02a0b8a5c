#include "harness/package/export_data.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/yaml.hpp"
#include "harness/package/export_program.hpp"

namespace kaktus {
namespace {

// The format orders by bytes, so a number in front keeps our order.
std::size_t export_cases_where(const CaseSet& set, const fs::path& folder,
                               const std::function<bool(const Case&)>& is_wanted) {
  const std::size_t digits = std::to_string(set.cases.size()).size();
  std::size_t count = 0;
  for (std::size_t index = 0; index < set.cases.size(); ++index) {
    const Case& one = set.cases[index];
    if (!is_wanted(one)) continue;
    const CaseData data = one.load();
    if (data.arguments || one.validate)
      throw UsageError("the case " + one.name + " has arguments of its own, which export does not support");
    const std::string name =
        fmt::format("{:0{}}-{}", index + 1, digits, package_name_for(fs::path(one.name).filename()));
    write_file(folder / (name + ".in"), data.input);
    write_file(folder / (name + ".ans"), data.answer);
    ++count;
  }
  return count;
}

// In the order of their first cases.
std::vector<Group> groups_to_export(const CaseSet& set) {
  std::vector<Group> groups;
  for (const Case& one : set.cases) {
    if (one.is_sample || std::ranges::count(groups, one.group, &Group::name) > 0) continue;
    const auto found = std::ranges::find(set.groups, one.group, &Group::name);
    groups.push_back(found != set.groups.end()
                         ? *found
                         : Group{.points = set.groups.empty() ? 100.0 : 0.0, .by_case = true});
  }
  for (const Group& group : set.groups) {
    if (!group.includes.empty() && std::ranges::count(groups, group.name, &Group::name) == 0)
      groups.push_back(group);
  }
  return groups;
}

// The format has no way to include a group, so those cases are copied.
void export_groups(const Problem& problem, const CaseSet& set, bool checker_gives_scores,
                   const fs::path& data) {
  double all = 0;
  std::size_t number = 0;
  for (const Group& group : groups_to_export(set)) {
    const fs::path folder = data / fmt::format("secret/{:02}-{}", ++number, package_name_for(group.name));
    const std::size_t cases = export_cases_where(
        set, folder, [&](const Case& one) { return !one.is_sample && group.counts_cases_of(one.group); });
    if (cases == 0) continue;
    all += group.points;
    const double each = group.points / static_cast<double>(group.by_case ? cases : 1);
    std::string yaml = fmt::format("on_reject: {}\naccept_score: {}\nrange: 0 {}\ngrader_flags: {}\n",
                                   group.by_case ? "continue" : "break", each, group.points,
                                   group.by_case ? "sum accept_if_any_accepted" : "min");
    if (problem.recipe.subtasks.contains(group.name))
      yaml += "input_validator_flags: " + yaml_quoted(flag_of_group(group.name)) + "\n";
    if (checker_gives_scores) yaml += fmt::format("output_validator_flags: {}{}\n", flag_of_points, each);
    write_file(folder / "testdata.yaml", yaml);
  }
  write_file(data / "testdata.yaml",
             fmt::format("on_reject: continue\nrange: 0 {}\ngrader_flags: ignore_sample\n", all));
  write_file(data / "sample/testdata.yaml",
             "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n" +
                 (checker_gives_scores ? fmt::format("output_validator_flags: {}0\n", flag_of_points) : ""));
  write_file(data / "secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
}

}  // namespace

void export_cases(const Problem& problem, const CaseSet& set, ExportedScoring scoring,
                  const fs::path& folder) {
  if (std::ranges::all_of(set.cases, &Case::is_sample))
    throw UsageError("a package needs a case that is no sample");
  make_folders(folder / "sample");
  export_cases_where(set, folder / "sample", &Case::is_sample);
  if (scoring.has_points) return export_groups(problem, set, scoring.checker_gives_scores, folder);
  export_cases_where(set, folder / "secret", std::not_fn(&Case::is_sample));
}

std::string flag_of_group(const std::string& group) {
  return "group=" + package_name_for(group);
}

}  // namespace kaktus
