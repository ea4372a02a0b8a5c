#include <algorithm>
#include <limits>

#include "harness/base/files.hpp"
#include "harness/cli/class_folder.hpp"
#include "harness/grade/earlier_marks.hpp"
#include "harness/grade/shards.hpp"
#include "harness/results/json.hpp"

namespace kaktus {
namespace {

// The one file that the reports are made from must not lose to them what it holds.
void refuse_to_lose_results(const Call& call, const std::vector<ResultsFile>& parts) {
  const fs::path written = fs::path(call.arguments.text("out").value_or("")) / "results.json";
  const auto is_written = [&](const ResultsFile& part) { return is_same_file(part.name, written); };
  const auto part = std::ranges::find_if(parts, is_written);
  if (part == parts.end() || !call.arguments.has("out")) return;
  const bool loses_secrets = call.arguments.text("reveal") == "samples" && !part->results.secrets_hidden;
  if (loses_secrets || parts.size() > 1)
    throw UsageError("--out: this would replace " + part->name + "; name another folder");
}

Exit run_report(const Call& call) {
  std::vector<ResultsFile> parts;
  for (const fs::path named : call.arguments.operands()) {
    const fs::path file = fs::is_directory(named) ? named / "results.json" : named;
    parts.push_back({file, read_results(file)});
  }
  refuse_to_lose_results(call, parts);
  std::vector<fs::path> folders;
  for (const ResultsFile& part : parts) {
    folders.push_back(fs::absolute(part.name).parent_path());
    if (part.results.grading) folders.emplace_back(part.results.grading->folder);
  }
  Results whole = merge(std::move(parts));
  if (call.arguments.has("gradescope") &&
      std::ranges::any_of(whole.submissions, &SubmissionResult::lower_is_better))
    throw UsageError(
        "--gradescope: the package has `objective: min`, so a lower score is better and kaktus can make no "
        "marks of it");
  ClassFolder out(call, Remembering::only_the_roster);
  refuse_other_marks(out.earlier(), whole, out.path());
  if (out.earlier().grading && !whole.grading->shard)
    add_earlier_rows(out.earlier(), whole,
                     {.drops_absent = call.arguments.has("drop-absent"), .keeps_added = true}, out.path());
  std::vector<Student> students;
  for (const SubmissionResult& row : whole.submissions) {
    if (row.student) students.push_back(*row.student);
  }
  out.prepare_for(whole, students);
  out.forget_earlier_cases();
  return out.publish(whole, folders);
}

}  // namespace

Subcommand report_command() {
  return {.name = "report",
          .operands = "RESULTS... --out DIR",
          .min_operands = 1,
          .max_operands = std::numeric_limits<std::size_t>::max(),
          .summary = "Merge the results of shards, and write the reports again",
          .example = "kaktus report shard-*/results.json --out marks",
          .options = ClassFolder::with_options({}),
          .run = run_report};
}

}  // namespace kaktus
