#include "harness/grade/marking.hpp"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/judge.hpp"
#include "harness/judge/workers.hpp"
#include "harness/stress/crash.hpp"

namespace kaktus {
namespace {

constexpr std::size_t explained_failures = 8;

// `finalists` are the results of programs that the samples do not tell apart.
SubmissionResult one_result_of(std::vector<SubmissionResult> finalists) {
  const auto has_no_mark = [](const SubmissionResult& one) { return !one.score; };
  // What kaktus could not try cannot have done better than one that is accepted.
  if (std::ranges::count(finalists, Verdict::accepted, &SubmissionResult::verdict) > 0)
    std::erase_if(finalists, has_no_mark);
  if (const auto ours = std::ranges::find_if(finalists, has_no_mark); ours != finalists.end())
    return std::move(*ours);
  if (std::cmp_equal(std::ranges::count(finalists, finalists.front().score, &SubmissionResult::score),
                     finalists.size()))
    return std::move(finalists.front());
  SubmissionResult tie{.one_of_several = true, .max_score = finalists.front().max_score};
  Words marks;
  for (const SubmissionResult& one : finalists) {
    tie.tied.push_back(one.file);
    marks.push_back(fmt::format("{} would get {:g}", one.file, *one.score));
  }
  tie.message = "the samples do not tell the programs apart: " + join(marks, ", ") +
                "\nname one in the column \"file\" of a sheet for --overrides";
  return tie;
}

// Every failure's input and trace would make a large class's results too heavy to open.
void keep_first_explanations(SubmissionResult& result) {
  std::size_t failures = 0;
  std::set<std::pair<std::string, Verdict>> explained;
  for (CaseResult& run : result.cases) {
    if (run.verdict == Verdict::accepted) continue;
    const bool is_first_of_its_kind = explained.emplace(run.group, run.verdict).second;
    if (++failures <= explained_failures || is_first_of_its_kind || run.sample) continue;
    std::string().swap(run.input);
    std::string().swap(run.errors);
    std::string().swap(run.transcript);
    std::string().swap(run.kind);
  }
}

void keep_only_verdicts(SubmissionResult& result) {
  for (CaseResult& run : result.cases) run = {.verdict = run.verdict, .kind = run.kind};
  result = {.verdict = result.verdict, .score = result.score, .cases = std::move(result.cases)};
}

// A signal leaves no trace, so the sanitizers are asked. A mark does not depend on them.
std::optional<CrashSite> site_of_crash(const Problem& problem, Builder& builder, const BuiltSolution& built,
                                       const CaseData& data, const Outcome& outcome) {
  if (auto site = read_trace(outcome.errors, built.sources, *built.program->language)) return site;
  if (outcome.exit_code || problem.checker.interactor) return std::nullopt;
  try {
    return run_sanitized(problem, builder, built, data.input, false);
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

// A set's failing cases are shared by many students, so the memory keeps only their names.
class FailureFiller {
 public:
  FailureFiller(const CaseSet& set, ExhibitStore& store) : set_(set), store_(store) {}

  void fill(WholeCase& whole) {
    std::tie(whole.input, whole.expected) = by_name_.get(whole.name, [&] {
      const auto shown_name = [](const Case& one) { return printable_line(one.name); };
      const CaseData data = std::ranges::find(set_.cases, whole.name, shown_name)->load();
      return std::pair(store_.stored({printable(data.input), data.input.size()}),
                       store_.stored({printable(data.answer), data.answer.size()}));
    });
    whole.actual = store_.stored(std::move(whole.actual));
  }

 private:
  const CaseSet& set_;
  ExhibitStore& store_;
  OncePerKey<std::pair<Exhibit, Exhibit>> by_name_;
};

class Marking {
 public:
  // Without `filler` it is a trial.
  Marking(const Marker& marker, const Task& task, const CaseSet& set, const std::vector<Candidates>& lists,
          FailureFiller* filler)
      : marker_(marker), task_(task), set_(set), lists_(lists), filler_(filler), keys_(lists.size()) {}

  Marks run(const std::string& purpose) {
    marks_.results.resize(lists_.size());
    for_each_in_parallel(lists_.size(), marker_.options.jobs, [&](std::size_t index) {
      keys_[index] = marker_.key_of(task_, lists_[index], purpose);
      if (marker_.options.again) marker_.memory.forget(keys_[index]);
      if (auto known = marker_.memory.recall(keys_[index])) take(index, std::move(*known));
    });
    judge_the_unknown();
    return std::move(marks_);
  }

 private:
  void take(std::size_t index, SubmissionResult result) {
    if (result.smallest_failure) filler_->fill(*result.smallest_failure);
    marks_.results[index] = std::move(result);
  }

  JudgeOptions judge_options(std::function<void(std::size_t, SubmissionResult&)> on_result) const {
    JudgeOptions options{
        .jobs = marker_.options.jobs, .leaves_lost_groups = true, .on_result = std::move(on_result)};
    if (filler_ == nullptr) return options;
    options.keeps_smallest_failure = true;
    options.locate_crash =
        std::bind_front(site_of_crash, std::cref(task_.problem), std::ref(marker_.builder));
    return options;
  }

  void judge_the_unknown() {
    std::vector<std::size_t> places;
    std::vector<Candidates> unknown;
    for (std::size_t index = 0; index < lists_.size(); ++index) {
      if (marks_.results[index].verdict != Verdict::judge_error) continue;
      places.push_back(index);
      unknown.push_back(lists_[index]);
    }
    marks_.recalled = lists_.size() - unknown.size();
    if (unknown.empty()) return;
    unknown = best_on_samples(task_.problem, set_, marker_.builder, std::move(unknown),
                              StandIns::only_show_helpers, marker_.options.jobs);

    std::vector<Solution> solutions;
    std::vector<std::pair<std::size_t, std::size_t>> origins;  // in `unknown`
    std::vector<std::vector<SubmissionResult>> finalists;
    std::vector<std::atomic<std::size_t>> finished(unknown.size());
    for (const Candidates& list : unknown) {
      for (std::size_t rank = 0; rank < list.size(); ++rank) {
        solutions.push_back(list[rank].solution);
        origins.emplace_back(finalists.size(), rank);
      }
      finalists.emplace_back(list.size());
    }
    std::atomic<std::size_t> done = 0;
    const auto on_result = [&](std::size_t number, SubmissionResult& result) {
      const auto [list, rank] = origins[number];
      (filler_ != nullptr ? keep_first_explanations : keep_only_verdicts)(result);
      result.file = printable_line(unknown[list][rank].name);
      finalists[list][rank] = std::move(result);
      if (++finished[list] < unknown[list].size()) return;
      SubmissionResult one = one_result_of(std::move(finalists[list]));
      marker_.memory.keep(keys_[places[list]], one);
      take(places[list], std::move(one));
      marker_.options.on_progress(task_, filler_ != nullptr ? "judged" : "tried", ++done, unknown.size());
    };
    judge(task_.problem, set_, marker_.builder, solutions, judge_options(on_result));
  }

  const Marker& marker_;
  const Task& task_;
  const CaseSet& set_;
  const std::vector<Candidates>& lists_;
  FailureFiller* filler_;
  std::vector<std::string> keys_;
  Marks marks_;
};

}  // namespace

Marks Marker::mark(const Task& task, const std::vector<Candidates>& lists, ExhibitStore& exhibits) const {
  FailureFiller filler(task.set, exhibits);
  return Marking(*this, task, task.set, lists, &filler).run("");
}

std::vector<SubmissionResult> Marker::try_on(const Task& task, const CaseSet& set, const std::string& name,
                                             const std::vector<Candidates>& lists) const {
  return Marking(*this, task, set, lists, nullptr).run(name).results;
}

std::string Marker::key_of(const Task& task, const Candidates& candidates, const std::string& purpose) const {
  try {
    Fingerprint key;
    key.add(task.settings()).add(sandbox).add(purpose).add(kaktus_identity());
    for (const Candidate& one : candidates)
      key.add(one.name).add(
          builder.identity_of(read_solution(one.solution, builder), task.problem.rules.building));
    return key.value();
  } catch (const std::exception&) {
    return "";
  }
}

}  // namespace kaktus
