#include "harness/grade/searching.hpp"

#include <algorithm>
#include <atomic>
#include <set>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/workers.hpp"
#include "harness/results/found_inputs.hpp"
#include "harness/stress/stress.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_tried_found_inputs = 20;

SubmissionResult search_in(const Task& task, const Candidate& program,
                           const std::set<std::string>& secret_inputs, const Marker& marker) {
  const std::string key = marker.key_of(
      task, {program},
      fmt::format("search {} {}", marker.options.stress->count(), marker.options.repair_time.count()));
  if (marker.options.again) marker.memory.forget(key);
  if (auto known = marker.memory.recall(key)) return std::move(*known);
  const auto is_secret = [&](std::string_view input) { return secret_inputs.contains(sha256(input)); };
  // Not a seed that anyone gives to gen, which would draw the secret cases themselves.
  // Feedback could not show a secret case, so searching and shrinking go round them.
  const SearchOptions search{
      .seed = derive_seed(0, "feedback", 0), .time = marker.options.stress, .avoids = is_secret};
  Stressed stressed = stress(task.problem, marker.builder, program.solution,
                             {.search = search,
                              .settles_when_interrupted = false,
                              .stored = task.set.cases,
                              .trust = Trust::only_samples,
                              .repair = {marker.options.repair_time}});
  if (stressed.counterexample)
    stressed.result.counterexample->secret = is_secret(stressed.counterexample->input);
  marker.memory.keep(key, stressed.result);
  return std::move(stressed.result);
}

void add_findings(const SubmissionResult& searched, SubmissionResult& result) {
  result.stress = searched.stress;
  result.counterexample = searched.counterexample;
  result.repair = searched.repair;
  result.suspect_lines = searched.suspect_lines;
  for (const std::string& note : searched.notes) {
    if (searched.counterexample && std::ranges::count(result.notes, note) == 0) result.notes.push_back(note);
  }
}

}  // namespace

Words search_for_counterexamples(const Task& task, const std::vector<Searched>& all, const Marker& marker) {
  std::set<std::string> secret_inputs;
  for (const Case& known : task.set.cases) {
    if (!known.is_sample) secret_inputs.insert(sha256(known.load().input));
  }
  Words warnings(all.size());
  std::atomic<std::size_t> done = 0;
  for_each_in_parallel(all.size(), marker.options.jobs, [&](std::size_t index) {
    const SubmissionResult searched = search_in(task, all[index].program, secret_inputs, marker);
    add_findings(searched, *all[index].result);
    if (searched.verdict == Verdict::judge_error)
      warnings[index] = "the search in the solution of " + all[index].student +
                        " failed, and its mark stands: " + printable_line(searched.message);
    marker.options.on_progress(task, "searched", ++done, all.size());
  });
  std::erase(warnings, "");
  return warnings;
}

void try_found_inputs(const Task& task, std::size_t problem, const Results& results,
                      const std::vector<Searched>& all, const Marker& marker) {
  CaseSet set{.opening = task.set.cases};
  std::string name = "found";
  for (const FoundInput& found : found_inputs(results, problem)) {
    if (set.cases.size() == max_tried_found_inputs || !task.problem.is_valid(found.example->input)) continue;
    set.cases.push_back(
        {.name = found.id, .load = [data = task.problem.answered(found.example->input)] { return data; }});
    name += " " + found.id;
  }
  if (set.cases.empty()) return;
  std::vector<Candidates> lists;
  for (const Searched& one : all) lists.push_back({one.program});
  const std::vector<SubmissionResult> tried = marker.try_on(task, set, name, lists);
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (tried[index].verdict == Verdict::judge_error) continue;
    SubmissionResult& result = *all[index].result;
    for (std::size_t at = 0; at < tried[index].cases.size(); ++at)
      (tried[index].cases[at].verdict == Verdict::accepted ? result.passes_found : result.fails_found)
          .push_back(set.cases[at].name);
  }
}

}  // namespace kaktus
