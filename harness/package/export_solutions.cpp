#include "harness/package/export_solutions.hpp"

#include <algorithm>

#include "harness/judge/judge.hpp"
#include "harness/package/export_program.hpp"
#include "harness/testset/examples.hpp"

namespace kaktus {
namespace {

// How another judge runs Java, Python or Node is its own affair, and it takes one failure for a broken
// package. So where a solution in C or C++ is accepted, only those languages go along.
std::vector<Example> portable_examples(const Problem& problem) {
  std::vector<Example> examples = examples_of(problem);
  const std::vector<Language>& languages = problem.programs.workshop->languages();
  std::erase_if(examples, [](const Example& example) { return !example.why_skipped.empty(); });
  const auto is_native = [&](const Example& example) {
    const Sources source = read_sources(example.solution.path, languages, "UTF-8", Links::follow);
    return candidate_languages(source, languages, false).front()->entry == Entry::main_function;
  };
  if (std::ranges::any_of(
          examples, [&](const Example& one) { return one.promised == Verdict::accepted && is_native(one); }))
    std::erase_if(examples, std::not_fn(is_native));
  return examples;
}

// Empty for one that stays behind. With points, a solution that wins any group is partly accepted, which only
// judging tells.
std::string kattis_folder_of(const Problem& problem, const CaseSet& set, bool with_points,
                             const Example& example) {
  const std::map<std::optional<Verdict>, std::string> folders{{Verdict::accepted, "accepted"},
                                                              {Verdict::wrong_answer, "wrong_answer"},
                                                              {Verdict::time_limit, "time_limit_exceeded"}};
  const auto folder_of = [&](std::optional<Verdict> verdict) {
    return folders.contains(verdict) ? folders.at(verdict) : "";
  };
  if (!example.is_partial && (!with_points || example.promised != Verdict::time_limit))
    return with_points && example.promised != Verdict::accepted ? "" : folder_of(example.promised);
  const SubmissionResult result =
      judge(problem, set, problem.programs.workshop->builder(), {example.solution},
            {.fail_fast = !with_points, .leaves_lost_groups = true})
          .front();
  return with_points && result.verdict != Verdict::accepted && result.score > 0 ? "partially_accepted"
                                                                                : folder_of(result.verdict);
}

}  // namespace

void export_solutions(const Problem& problem, const CaseSet& set, bool with_points, const fs::path& folder) {
  const std::vector<Language>& languages = problem.programs.workshop->languages();
  for (const Example& example : portable_examples(problem)) {
    const fs::path& path = example.solution.path;
    if (const std::string verdict = kattis_folder_of(problem, set, with_points, example); !verdict.empty())
      export_solution(read_sources(path, languages, "UTF-8", Links::follow), own_name_of(path), languages,
                      folder / verdict);
  }
  if (const SharedProgram& reference = problem.programs.reference;
      reference && !fs::exists(folder / "accepted"))
    export_solution(reference->source(), own_name_of(reference->path()), languages, folder / "accepted");
}

}  // namespace kaktus
