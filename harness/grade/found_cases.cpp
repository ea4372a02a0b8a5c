#include "harness/grade/found_cases.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/results/found_inputs.hpp"
#include "harness/stress/tested_program.hpp"
#include "harness/testset/additions.hpp"
#include "harness/testset/generate.hpp"

namespace kaktus {
namespace {

void refuse_own_scoring(const Task& task) {
  if (task.set.scoring)
    throw UsageError(task.name +
                     " is scored by its package's own rules, so cases must be added to the package itself");
}

// Nothing where the earlier marks have no such problem.
std::vector<FoundInput> found_for(const Task& task, const Results& earlier) {
  if (!is_assignment(earlier)) return found_inputs(earlier, 0);
  const std::vector<AssignedProblem>& problems = earlier.grading->problems;
  const auto found = std::ranges::find(problems, task.name, &AssignedProblem::name);
  if (found == problems.end()) return {};
  return found_inputs(earlier, static_cast<std::size_t>(found - problems.begin()));
}

}  // namespace

fs::path more_cases_of(const Task& task, const fs::path& folder) {
  return folder / ((task.name.starts_with('.') ? "_" : "") + replace_all(task.name, "/", "_"));
}

void add_more_cases(Task& task, const CaseSet& more) {
  refuse_own_scoring(task);
  for (Case one : more.cases) {
    one.group = group_of(one.name, task.set.groups);
    one.is_sample = task.set.has_only_samples;
    const std::string file = more.folder / (one.name + ".in");
    if (one.group.empty() && !task.set.groups.empty())
      throw UsageError(file + " lies in no group; move it and its answer into secret/GROUP/");
    if (std::ranges::count(task.set.cases, one.name, &Case::name) > 0)
      throw UsageError(file + " has the name of a case of the set; rename it, or remove it");
    task.set.cases.push_back(std::move(one));
  }
}

FoundCases write_found_cases(const Assignment& assignment, const Results& earlier, const fs::path& more,
                             const fs::path& out) {
  std::map<std::string, std::string> files;
  for (const std::string& name : more.empty() ? Words() : list_files(more, Links::follow, max_set_files))
    files[name] = read_file(more / name, max_case_bytes);
  FoundCases written;
  for (const Task& task : assignment.tasks) {
    for (const FoundInput& found : found_for(task, earlier)) {
      refuse_own_scoring(task);
      const Counterexample& example = *found.example;
      if (!task.problem.is_valid(example.input)) continue;
      for (const std::string& folder :
           folders_for_addition(task.problem, task.set.groups, example.input, is_blow_up(example.verdict))) {
        const std::string name =
            more_cases_of(task, "") / ((folder.empty() ? "secret/" : folder) + "found-" + found.id);
        if (files.contains(name + ".in")) continue;
        files[name + ".in"] = example.input;
        files[name + ".ans"] = task.problem.solve(example.input);
        ++written.added;
      }
    }
  }
  if (written.added == 0) {
    throw UsageError(
        fmt::format("--add-found: {} knows no input that defeats a solution with full marks; grade into it "
                    "with --stress first",
                    out.string()));
  }
  Fingerprint all;
  for (const auto& [name, text] : files) all.add(name).add(text);
  written.folder = out / ("found-" + all.value().substr(0, 8));
  if (fs::exists(written.folder)) return written;
  const TemporaryFolder draft(out, ".found-");
  for (const auto& [name, text] : files) write_file(draft.path() / "cases" / name, text);
  fs::rename(draft.path() / "cases", written.folder);
  return written;
}

}  // namespace kaktus
