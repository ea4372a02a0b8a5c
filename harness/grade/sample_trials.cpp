#include "harness/grade/sample_trials.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/grade/matching.hpp"
#include "harness/judge/failure_kind.hpp"

namespace kaktus {
namespace {

// One work's programs against its problems.
struct Lineup {
  Work* work = nullptr;
  Words names;  // with the contenders
  std::vector<Contender> contenders;
  std::vector<Vacancy> vacancies;

  const Candidate& candidate(std::size_t one, std::size_t problem) const {
    return *std::ranges::find(work->programs[problem].candidates, names[one], &Candidate::name);
  }
};

// The one program that fits the problem's pattern, unless it fits another's too.
std::optional<std::string> claimed_by_pattern(const Work& work, std::size_t problem) {
  const Programs& own = work.programs[problem];
  if (!own.fit_the_pattern || own.candidates.size() != 1) return std::nullopt;
  const std::string& name = own.candidates.front().name;
  const auto claims = [&](const Programs& other) {
    return other.fit_the_pattern && other.candidates.size() == 1 && other.candidates.front().name == name;
  };
  return std::ranges::count_if(work.programs, claims) == 1 ? std::optional(name) : std::nullopt;
}

void enter(const Candidate& one, std::size_t problem, const Words& problems, Lineup& lineup) {
  const auto index =
      static_cast<std::size_t>(std::ranges::find(lineup.names, one.name) - lineup.names.begin());
  if (index == lineup.names.size()) {
    lineup.names.push_back(one.name);
    lineup.contenders.push_back(
        {std::vector<SampleFit>(problems.size()), problem_named_by(one.name, problems), one.may_be_helper});
  }
  lineup.contenders[index].fits[problem].is_allowed = true;
  // A pattern that fits says as much as a name.
  if (lineup.work->programs[problem].fit_the_pattern && !lineup.contenders[index].named_for &&
      std::ranges::count_if(lineup.work->programs, [&](const Programs& other) {
        return other.fit_the_pattern && std::ranges::count(other.candidates, one.name, &Candidate::name) > 0;
      }) == 1)
    lineup.contenders[index].named_for = problem;
}

Lineup lineup_of(Work& work, const Words& problems, const std::vector<CaseSet>& samples) {
  Lineup lineup{&work};
  Words claimed;
  for (std::size_t problem = 0; problem < problems.size(); ++problem) {
    const auto name =
        work.decided.contains(problem) ? work.decided.at(problem) : claimed_by_pattern(work, problem);
    if (name && !name->empty()) claimed.push_back(*name);
    lineup.vacancies.push_back({name.has_value(), samples[problem].cases.front().is_sample});
  }
  if (std::ranges::all_of(lineup.vacancies, &Vacancy::is_filled)) return lineup;
  for (std::size_t problem = 0; problem < problems.size(); ++problem) {
    for (const Candidate& one : work.programs[problem].candidates) {
      if (std::ranges::count(claimed, one.name) == 0) enter(one, problem, problems, lineup);
    }
  }
  for (const auto& [name, later] : work.handed.staged.later_names) {
    const auto old = std::ranges::find(lineup.names, name);
    const auto renewed = std::ranges::find(lineup.names, later);
    if (old != lineup.names.end() && renewed != lineup.names.end())
      lineup.contenders[static_cast<std::size_t>(old - lineup.names.begin())].later_upload =
          renewed - lineup.names.begin();
  }
  return lineup;
}

// A program that is named for a problem and passes all its samples need not be tried on the others.
bool is_to_try(const Contender& contender, std::size_t problem, bool by_name) {
  const std::optional<std::size_t> named = contender.named_for;
  if (!contender.fits[problem].is_allowed || (named == problem) != by_name) return false;
  return by_name || !named ||
         contender.fits[*named].passed < std::max<std::size_t>(contender.fits[*named].cases, 1);
}

SampleFit fit_of(const SubmissionResult& result, bool may_be_helper, std::size_t cases) {
  const auto passed =
      static_cast<std::size_t>(std::ranges::count(result.cases, Verdict::accepted, &CaseResult::verdict));
  const bool printed_nothing =
      !result.cases.empty() &&
      std::ranges::all_of(result.cases, [](const CaseResult& run) { return run.kind == no_output_kind; });
  const bool has_failed = result.verdict == Verdict::judge_error;
  return {true, has_failed, passed, cases, printed_nothing || (may_be_helper && passed == 0 && !has_failed)};
}

void try_on(const Task& task, std::size_t problem, const CaseSet& samples, bool by_name, const Marker& marker,
            std::vector<Lineup>& lineups) {
  std::vector<Candidates> lists;
  std::vector<Contender*> tried;
  for (Lineup& lineup : lineups) {
    for (std::size_t one = 0; one < lineup.contenders.size(); ++one) {
      if (!is_to_try(lineup.contenders[one], problem, by_name)) continue;
      lists.push_back({lineup.candidate(one, problem)});
      tried.push_back(&lineup.contenders[one]);
    }
  }
  const std::vector<SubmissionResult> results = marker.try_on(task, samples, "samples", lists);
  for (std::size_t index = 0; index < results.size(); ++index)
    tried[index]->fits[problem] = fit_of(results[index], tried[index]->may_be_helper, samples.cases.size());
}

std::string why_paired(const Lineup& lineup, const Pairing& pairing, std::size_t problem) {
  const SampleFit& fit = lineup.contenders[pairing.contenders.front()].fits[problem];
  if (pairing.may_be_absent) return "it is not clear that any file is meant for this problem";
  if (fit.passed == 0) return "taken for this problem, since no other file is left for it";
  const bool has_samples = lineup.vacancies[problem].has_samples;
  return fmt::format("taken for this problem, since it passes {} of {}", fit.passed,
                     has_samples ? counted(fit.cases, "sample") : "the first " + counted(fit.cases, "case"));
}

void settle(const Lineup& lineup) {
  const std::vector<Pairing> pairings = pair_up(lineup.contenders, lineup.vacancies);
  for (std::size_t problem = 0; problem < pairings.size(); ++problem) {
    if (lineup.vacancies[problem].is_filled) continue;
    const Pairing& pairing = pairings[problem];
    Candidates chosen;
    for (const std::size_t one : pairing.contenders) {
      if (lineup.contenders[one].fits[problem].is_allowed) chosen.push_back(lineup.candidate(one, problem));
    }
    Programs& programs = lineup.work->programs[problem];
    if (chosen.size() == 1 || pairing.may_be_absent)
      programs.notes.push_back(why_paired(lineup, pairing, problem));
    programs.candidates = std::move(chosen);
    programs.may_be_absent = pairing.may_be_absent;
  }
}

}  // namespace

void share_out_programs(const Assignment& assignment, const std::vector<Work*>& works, const Marker& marker) {
  if (works.empty()) return;
  Words problems;
  std::vector<CaseSet> samples;
  for (const Task& task : assignment.tasks) {
    problems.push_back(task.name);
    samples.push_back(trial_set(task.problem, task.set));
  }
  std::vector<Lineup> lineups;
  for (Work* work : works) lineups.push_back(lineup_of(*work, problems, samples));
  for (const bool by_name : {true, false}) {
    for (std::size_t problem = 0; problem < problems.size(); ++problem)
      try_on(assignment.tasks[problem], problem, samples[problem], by_name, marker, lineups);
  }
  for (const Lineup& lineup : lineups) settle(lineup);
}

}  // namespace kaktus
