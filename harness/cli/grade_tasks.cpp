#include "harness/cli/grade_tasks.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/options.hpp"
#include "harness/grade/cases_for_marks.hpp"
#include "harness/grade/found_cases.hpp"
#include "harness/grade/regrading.hpp"
#include "harness/judge/scoring.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/package/load.hpp"

namespace kaktus {
namespace {

std::vector<CaseSet> shipped_sets(const Call& call) {
  std::vector<CaseSet> sets;
  for (const BuiltIn& built_in : call.built_ins) {
    const Problem shipped = load_problem(built_in.name, call.built_ins, call.languages);
    if (holds_cases(shipped.files.cases))
      sets.push_back(load_cases(shipped.files.cases, shipped.recipe.groups));
  }
  return sets;
}

void refuse_options_of_one_problem(const Arguments& arguments) {
  for (const char* option : {"cases", "file", "checker", "interactor"}) {
    if (!arguments.has(option)) continue;
    throw UsageError(fmt::format("--{} is for one problem; write it into {}", option,
                                 is_among(option, "cases file")
                                     ? "that problem's line of " + arguments.operands().front()
                                     : "the problem's own file"));
  }
}

// The command line holds over the file.
Arguments arguments_for(const ProblemEntry& entry, const Arguments& typed) {
  Arguments own({"--", entry.problem, typed.operands()[1]}, grade_command().options);
  for (const auto& [name, value] : entry.options) own.set(name, value);
  for (const auto& [name, value] : typed.values()) own.set(name, value);
  return own;
}

}  // namespace

TaskLoader::TaskLoader(const Call& call) : call_(call) {
  const std::string& named = call.arguments.operands().front();
  entries_ = {{.problem = named}};
  if (is_assignment_file(named)) {
    refuse_options_of_one_problem(call.arguments);
    Words built_ins;
    std::ranges::transform(call.built_ins, std::back_inserter(built_ins), &BuiltIn::name);
    AssignmentFile file = read_assignment_file(named, built_ins);
    assignment_ = {.name = file.name, .has_file = true, .late = file.late};
    entries_ = std::move(file.problems);
  }
  for (const ProblemEntry& entry : entries_) {
    arguments_.push_back(arguments_for(entry, call.arguments));
    assignment_.tasks.push_back({.name = entry.name, .points = entry.points});
  }
  for_each_task([&](Task& task, const Call& own, Arguments& arguments) {
    task.problem = own.timed_problem();
    task.file_pattern = file_name_as_text(arguments.text("file").value_or(""));
    if (task.name.empty()) task.name = task.problem.name;
    if (&*std::ranges::find(assignment_.tasks, task.name, &Task::name) != &task)
      throw UsageError("an earlier problem is called " + task.name + " too; give one of them a `name`");
    if (arguments.has("stress") && task.problem.checker.interactor)
      throw UsageError("--stress does not support interactive problems");
    if (arguments.has("stress")) task.problem.require_generator();
  });
  if (!assignment_.has_file) assignment_.name = assignment_.tasks.front().name;
}

void TaskLoader::for_each_task(const std::function<void(Task&, const Call&, Arguments&)>& step) {
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    try {
      step(assignment_.tasks[index], {arguments_[index], call_.built_ins, call_.languages},
           arguments_[index]);
    } catch (const UsageError& error) {
      throw UsageError(entries_[index].place + error.what());
    }
  }
}

void TaskLoader::load_sets(ClassFolder& out) {
  const std::vector<fs::path> left_out{call_.arguments.operands()[1], out.path()};
  std::set<std::string> private_sets;
  for_each_task([&](Task& task, const Call& own, Arguments& arguments) {
    const Problem& problem = task.problem;
    if (!arguments.has("cases") &&
        needs_private_set(problem, [&] { return holds_cases(problem.files.cases, left_out); })) {
      if (arguments.has("shard")) throw shards_need_cases(arguments.operands().front(), assignment_.has_file);
      if (!private_sets.insert(problem.name).second)
        throw UsageError("an earlier problem has the private set of " + problem.name +
                         "; give this one its `cases`");
      refuse_unrecorded_options(out.earlier(), out.path());
      arguments.set("cases", private_set_in(out.path(), problem, jobs_of(arguments)));
      if (!assignment_.has_file) out.set_option("cases", *arguments.text("cases"));
      tell(fmt::format("the marks{} come from a private set, which is kept in {}",
                       assignment_.has_file ? " for " + task.name : "", *arguments.text("cases")));
    }
    task.set = own.cases(problem, left_out);
    refuse_empty_groups(task.set);
    require_marks(task.set);
    if (task.points && task.own_points() <= 0)
      throw UsageError("its scores have no maximum, so they cannot be scaled; leave `points` out");
  });
}

void TaskLoader::add_more_cases(const fs::path& folder) {
  const auto is_a_tasks = [&](const fs::path& entry) {
    return std::ranges::any_of(assignment_.tasks,
                               [&](const Task& task) { return more_cases_of(task, folder) == entry; });
  };
  const std::vector<fs::path> entries = sorted_entries(folder);
  if (entries.empty() || !std::ranges::all_of(entries, is_a_tasks))
    throw UsageError(
        fmt::format("--more-cases: {} must hold only folders that are named for a problem, such as {}",
                    folder.string(), more_cases_of(assignment_.tasks.front(), folder).string()));
  for (Task& task : assignment_.tasks) {
    if (fs::exists(more_cases_of(task, folder)))
      kaktus::add_more_cases(task, find_cases(more_cases_of(task, folder)));
  }
}

Words TaskLoader::verify_sets(const ClassFolder& out) {
  const std::vector<CaseSet> shipped = shipped_sets(call_);
  Words warnings;
  for_each_task([&](Task& task, const Call& own, Arguments& arguments) {
    task.cases_sha256 = own.verify(task.problem, task.set);
    task.headers_sha256 = hash_of_headers(task.problem.rules.building.libraries, call_.languages,
                                          {arguments.operands()[1], out.path()});
    arguments.erase("file");
    task.options = printable_line(shell_quoted(arguments.operands().front()) + arguments.repeated({"cases"}) +
                                  repeated_running_options(arguments));
    const std::string about = assignment_.has_file ? task.name + ": " : "";
    for (const std::string& warning : task.set.warnings) warnings.push_back(about + printable_line(warning));
    if (are_shipped(task.set, task.cases_sha256, shipped))
      warnings.push_back(about + "these are the shipped cases, which students can read; " +
                         (assignment_.has_file ? "without `cases` it gets" : "`--cases none` takes") +
                         " a private set");
  });
  return warnings;
}

std::vector<fs::path> TaskLoader::own_files() const {
  std::vector<fs::path> paths{call_.arguments.operands().front()};
  for (const auto& [option, path] : call_.arguments.paths()) paths.emplace_back(path);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Task& task = assignment_.tasks[index];
    paths.insert(paths.end(), {task.problem.files.cases, task.set.folder, entries_[index].problem});
  }
  // A built-in name is no path, and a student may have it.
  std::erase_if(paths, [&](const fs::path& path) {
    return std::ranges::count(call_.built_ins, path.native(), &BuiltIn::name) > 0;
  });
  paths.emplace_back(call_.arguments.operands()[1]);
  return paths;
}

}  // namespace kaktus
