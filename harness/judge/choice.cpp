#include "harness/judge/choice.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/judge.hpp"
#include "harness/source/ranking.hpp"

namespace kaktus {
namespace {

constexpr std::size_t stand_in_cases = 3;

struct SampleTrial {
  Candidate candidate;
  std::size_t passed = 0;
  bool was_tried = true;
  bool is_only_a_helper = false;
};

std::vector<Case> samples_of(const Problem& problem, const std::vector<Case>& cases) {
  std::vector<Case> samples;
  for (const Case& one : cases) {
    if (one.is_sample) samples.push_back({.name = one.name, .is_sample = true, .load = one.load});
  }
  for (const std::string& input : samples.empty() ? problem.recipe.samples : Words())
    samples.push_back(
        {.name = "sample", .is_sample = true, .load = [data = problem.answered(input)] { return data; }});
  return samples;
}

SampleTrial trial_of(Candidate candidate, const SubmissionResult& result, bool printed) {
  const auto count = [&](Verdict verdict) {
    return static_cast<std::size_t>(std::ranges::count(result.cases, verdict, &CaseResult::verdict));
  };
  const bool ended_well = !result.cases.empty() && count(Verdict::wrong_answer) == result.cases.size();
  const bool was_tried = result.verdict != Verdict::judge_error;
  const bool is_silent = was_tried && !printed && count(Verdict::accepted) == 0;
  const bool is_only_a_helper = is_silent && (ended_well || candidate.may_be_helper);
  return {std::move(candidate), count(Verdict::accepted), was_tried, is_only_a_helper};
}

std::string standing_of(const SampleTrial& trial, const std::vector<Case>& cases, std::size_t tied) {
  return fmt::format("it passes {} of {}, and {}", trial.passed,
                     cases.front().is_sample ? counted(cases.size(), "sample")
                                             : "the first " + counted(cases.size(), "case"),
                     tied > 1 ? "no other passes more" : "every other fewer");
}

// `cases` were all tried, and `decide` says whether passing them counts.
Candidates best_of(std::vector<SampleTrial> trials, const std::vector<Case>& cases, bool decide) {
  // A program that prints nothing is still likelier the solution than a generator that passes nothing.
  const bool has_a_solution = std::ranges::any_of(trials, [](const SampleTrial& trial) {
    return !trial.is_only_a_helper && (trial.passed > 0 || !is_side_file(trial.candidate.name));
  });
  if (!has_a_solution) trials.front().is_only_a_helper = false;
  std::erase_if(trials, [](const SampleTrial& trial) { return trial.is_only_a_helper; });
  const std::size_t programs = trials.size();
  const std::size_t most = std::ranges::max(trials, {}, &SampleTrial::passed).passed;
  std::erase_if(trials,
                [&](const SampleTrial& trial) { return decide && trial.was_tried && trial.passed < most; });
  // One that could not be tried may be the solution, unless another leaves nothing to wish for.
  std::ranges::stable_sort(trials, {}, [&](const SampleTrial& trial) {
    return std::pair(trial.was_tried != (most == cases.size()), is_side_file(trial.candidate.name));
  });
  Candidates best;
  for (SampleTrial& trial : trials) {
    std::string& why = trial.candidate.solution.why_chosen;
    if (programs > 1)
      why = fmt::format("holds {} programs, of which {} was judged", programs,
                        printable_line(trial.candidate.name));
    if (programs > 1 && decide && trial.was_tried) why += ": " + standing_of(trial, cases, trials.size());
    best.push_back(std::move(trial.candidate));
  }
  return best;
}

}  // namespace

Candidates candidates_in(const Solution& solution, const Problem& problem, const Builder& builder) {
  Candidates candidates;
  for (const Start& start :
       starts_in(read_solution(solution, builder), builder.languages(), problem.rules.building)) {
    candidates.push_back({solution, start.file, start.may_be_helper});
    candidates.back().solution.main = start.file;
  }
  return candidates;
}

bool matches_file_pattern(const std::string& pattern, const std::string& path) {
  return std::ranges::any_of(Words{path, fs::path(path).filename()}, [&](const std::string& name) {
    return name == pattern || ::fnmatch(pattern.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
  });
}

CaseSet trial_set(const Problem& problem, const CaseSet& set) {
  const std::vector<Case>& opening = set.opening.empty() ? set.cases : set.opening;
  CaseSet tried{.cases = samples_of(problem, opening), .opening = opening};
  const bool has_samples = !tried.cases.empty();
  for (std::size_t index = 0; !has_samples && index < std::min(opening.size(), stand_in_cases); ++index)
    tried.cases.push_back({.name = opening[index].name, .load = opening[index].load});
  return tried;
}

std::vector<Candidates> best_on_samples(const Problem& problem, const CaseSet& set, Builder& builder,
                                        std::vector<Candidates> lists, StandIns stand_ins, std::size_t jobs) {
  std::vector<Solution> solutions;
  for (const Candidates& list : lists) {
    for (const Candidate& candidate : list.size() > 1 ? list : Candidates())
      solutions.push_back(candidate.solution);
  }
  if (solutions.empty()) return lists;
  const CaseSet tried = trial_set(problem, set);
  if (tried.cases.empty()) return lists;
  const bool decide = tried.cases.front().is_sample || stand_ins == StandIns::decide;

  std::vector<std::atomic<bool>> printed(solutions.size());
  const auto on_case = [&](std::size_t index, const Case& /*tried*/, const Outcome& outcome) {
    if (!trim(outcome.output).empty()) printed[index] = true;
  };
  const std::vector<SubmissionResult> results =
      judge(problem, tried, builder, solutions, {.jobs = jobs, .on_case = on_case});
  std::size_t next = 0;
  for (Candidates& list : lists) {
    if (list.size() < 2) continue;
    std::vector<SampleTrial> trials;
    for (Candidate& candidate : list) {
      trials.push_back(trial_of(std::move(candidate), results[next], printed[next]));
      ++next;
    }
    list = best_of(std::move(trials), tried.cases, decide);
  }
  return lists;
}

Solution with_program_chosen(const Problem& problem, const CaseSet& set, Builder& builder,
                             const Solution& solution, std::size_t jobs) {
  if (!solution.main.empty() || !fs::is_directory(solution.path)) return solution;
  Candidates candidates = candidates_in(solution, problem, builder);
  const std::string name = printable_line(solution.path.native());
  if (!solution.pattern.empty()) {
    std::erase_if(candidates,
                  [&](const Candidate& one) { return !matches_file_pattern(solution.pattern, one.name); });
    if (candidates.empty())
      throw UsageError("--file: no program of " + name + " matches " + solution.pattern);
  }
  if (candidates.size() > max_candidates) {
    throw UsageError(fmt::format("{} holds more than the limit of {} programs; name one with --file", name,
                                 max_candidates));
  }
  if (candidates.empty()) return solution;
  return best_on_samples(problem, set, builder, {std::move(candidates)}, StandIns::decide, jobs)
      .front()
      .front()
      .solution;
}

}  // namespace kaktus
