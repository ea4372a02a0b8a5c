#include "harness/judge/judge.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/choice.hpp"
#include "harness/judge/local_file_trial.hpp"
#include "harness/judge/schedule.hpp"
#include "harness/judge/scoring.hpp"
#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

constexpr std::size_t surplus_output_bytes = 64 * kib;

// What all the solutions of one call share.
struct Sitting {
  const Problem& problem;
  const CaseSet& set;
  Builder& builder;
  const JudgeOptions& options;
  std::vector<CaseData> known_cases;
};

class Judging final : public Job {
 public:
  Judging(const Sitting& sitting, std::size_t number, const Solution& solution, SubmissionResult& result)
      : sitting_(sitting), number_(number), solution_(solution), result_(result) {}

  std::size_t prepare() override {
    result_.name = printable_line(solution_.path.native());
    try {
      built_ = build_solution(sitting_.problem.rules, sitting_.builder, solution_, result_);
      result_.verdict = built_.program ? Verdict::accepted : Verdict::compile_error;
    } catch (const std::exception& error) {
      fail(error);
    }
    result_.cases.resize(built_.program ? sitting_.set.cases.size() : 0);
    return result_.cases.size();
  }

  Then run_case(std::size_t index, bool alone) override {
    const Case& tried = sitting_.set.cases[index];
    CaseResult& result = result_.cases[index];
    if (is_skipped(index)) return Then::go_on;
    try {
      CaseData data = tried.load();
      Evaluation evaluation = run_in_its_way(data, alone ? built_.limits : with_overtime(built_.limits));
      if (!alone && evaluation.is_borderline()) return Then::again_alone;
      result = describe(sitting_.problem, data, evaluation, sitting_.options.whole_difference);
      if (sitting_.options.on_case) sitting_.options.on_case(number_, tried, evaluation.outcome);
      if (!evaluation.passed()) remember_for_disputes(index, data, evaluation);
      if (!evaluation.passed()) remember_failure(index, std::move(data), std::move(evaluation));
    } catch (const std::exception& error) {
      result = {.verdict = Verdict::judge_error, .message = printable(error.what())};
    }
    result.name = printable_line(tried.name);
    result.group = printable_line(tried.group);
    result.sample = tried.is_sample;
    note_skips_after(index);
    return result.verdict != Verdict::accepted && sitting_.options.fail_fast ? Then::skip_later_cases
                                                                             : Then::go_on;
  }

  void finish() override {
    if (with_files_) adopt_local_files(std::move(*with_files_));
    settle_disputes();
    Score score = settle_cases();
    settle_verdict(score);
    try {
      if (failure_ && result_.verdict != Verdict::judge_error) {
        explain_failure(sitting_.problem, sitting_.builder.host().sandbox, built_, failure_->data,
                        failure_->evaluation, result_.notes);
      }
    } catch (const std::exception& error) {
      fail(error);
    }
    result_.max_score = score.max_points;
    result_.lower_is_better = score.lower_is_better;
    if (result_.verdict != Verdict::judge_error) {
      result_.score = score.points;
      result_.groups = std::move(score.groups);
    }
    if (sitting_.options.on_result) sitting_.options.on_result(number_, result_);
  }

 private:
  struct FirstFailure {
    std::size_t index;
    CaseData data;
    Evaluation evaluation;
  };

  // A program runs without local files until it fails. So one that needs none is never watched.
  Evaluation run_in_its_way(const CaseData& data, const RunLimits& limits) {
    const auto run = [&](const Program& program) {
      ColdRunner runner(sitting_.builder.host().sandbox, program);
      return evaluate(sitting_.problem, runner, data, limits);
    };
    if (!has_files_) {
      Evaluation plain = run(*built_.program);
      if (plain.passed() || !needs_local_files(data, plain.verdict)) {
        ran_without_files_ = true;
        return plain;
      }
    }
    return run(with_files_.value().program);
  }

  // Its first crash is looked into, and its first other failure.
  bool needs_local_files(const CaseData& data, Verdict verdict) {
    const std::lock_guard lock(trial_mutex_);
    if (!with_files_ && examined_.insert(verdict == Verdict::runtime_error).second)
      with_files_ = try_local_files(sitting_.problem, sitting_.builder.host().sandbox, built_, data, verdict,
                                    sitting_.known_cases);
    has_files_ = with_files_.has_value();
    return has_files_;
  }

  // Every case must have run in one and the same way.
  void adopt_local_files(WithLocalFiles supplied) {
    built_.program = std::move(supplied.program);
    result_.notes.insert(result_.notes.end(), supplied.notes.begin(), supplied.notes.end());
    with_files_.reset();
    has_files_ = false;
    if (!ran_without_files_) return;
    failure_.reset();
    crash_.reset();
    outputs_.clear();
    skips_.clear();
    for (std::size_t index = 0; index < result_.cases.size(); ++index) run_case(index, true);
  }

  void fail(const std::exception& error) {
    result_.verdict = Verdict::judge_error;
    result_.message = printable(error.what());
  }

  void remember_failure(std::size_t index, CaseData data, Evaluation evaluation) {
    // Only a wrong answer's output is looked at again, and an endless one is large.
    if (evaluation.verdict != Verdict::wrong_answer) std::string().swap(evaluation.outcome.output);
    const std::lock_guard lock(mutex_);
    if (!failure_ || index < failure_->index) failure_ = {index, std::move(data), std::move(evaluation)};
  }

  void remember_for_disputes(std::size_t index, const CaseData& data, const Evaluation& evaluation) {
    const JudgeOptions& options = sitting_.options;
    const std::lock_guard lock(mutex_);
    const bool is_secret_crash =
        evaluation.verdict == Verdict::runtime_error && !sitting_.set.cases[index].is_sample;
    if (options.locate_crash && is_secret_crash && (!crash_ || index < crash_->index))
      crash_ = {index, data, evaluation};
    // A later case may yet be dropped as skipped, so only an earlier one that is no larger rules this out.
    const auto rules_out = [&](const auto& other) {
      return other.first.first <= data.input.size() && other.first.second < index;
    };
    if (!options.keeps_smallest_failure || std::ranges::any_of(outputs_, rules_out)) return;
    const std::string_view output = evaluation.outcome.output;
    const std::string_view kept = output.substr(0, 2 * data.answer.size() + surplus_output_bytes);
    outputs_[{data.input.size(), index}] = {.actual = {printable(kept), kept.size()},
                                            .actual_is_cut = kept.size() < output.size()};
  }

  void settle_disputes() {
    for (auto& [place, whole] : outputs_) {
      if (is_skipped(place.second)) continue;
      whole.name = result_.cases[place.second].name;
      whole.sample = result_.cases[place.second].sample;
      result_.smallest_failure = std::move(whole);
      break;
    }
    if (!crash_) return;
    if (const auto site = sitting_.options.locate_crash(built_, crash_->data, crash_->evaluation.outcome))
      result_.cases[crash_->index].kind += fmt::format(", at {}:{}", site->file, site->line);
  }

  // The later cases whose names start so are not worth running after this result.
  std::optional<std::string> skips_after(std::size_t index) const {
    const Verdict verdict = result_.cases[index].verdict;
    const Case& tried = sitting_.set.cases[index];
    const std::vector<Group>& groups = sitting_.set.groups;
    if (verdict == Verdict::accepted) return std::nullopt;
    if (sitting_.options.fail_fast || verdict == Verdict::judge_error) return "";
    if (tried.ends_on_failure) return tried.ends_on_failure;
    const auto group = std::ranges::find(groups, tried.group, &Group::name);
    const auto counts_it_singly = [&](const Group& one) {
      return one.by_case && one.counts_cases_of(tried.group);
    };
    const bool is_lost =
        group != groups.end() && std::ranges::none_of(groups, counts_it_singly) && !tried.is_sample;
    if (sitting_.options.leaves_lost_groups && verdict == Verdict::time_limit && is_lost)
      return "secret/" + tried.group + "/";
    return std::nullopt;
  }

  void note_skips_after(std::size_t index) {
    const std::lock_guard lock(mutex_);
    if (auto prefix = skips_after(index)) skips_.emplace_back(index, std::move(*prefix));
  }

  bool is_skipped(std::size_t index) {
    const std::lock_guard lock(mutex_);
    return std::ranges::any_of(skips_, [&](const auto& skip) {
      return skip.first < index && sitting_.set.cases[index].name.starts_with(skip.second);
    });
  }

  // Skipped cases that were already running are dropped, so that nothing depends on the number of jobs.
  Score settle_cases() {
    std::vector<CaseMark> marks(sitting_.set.cases.size());
    std::vector<CaseResult> kept;
    kept.reserve(result_.cases.size());
    for (std::size_t index = 0; index < result_.cases.size(); ++index) {
      if (is_skipped(index)) continue;
      marks[index] = {result_.cases[index].verdict, result_.cases[index].score};
      kept.push_back(std::move(result_.cases[index]));
    }
    result_.cases = std::move(kept);
    return score_of(sitting_.set, marks);
  }

  void settle_verdict(const Score& score) {
    const std::vector<CaseResult>& cases = result_.cases;
    if (const CaseResult* first = first_failure(result_)) result_.verdict = first->verdict;
    if (score.verdict && !sitting_.options.fail_fast) result_.verdict = *score.verdict;
    if (result_.verdict == Verdict::accepted && first_failure(result_) != nullptr)
      result_.notes.emplace_back("fails some cases, and is accepted by the package's rules");
    if (const auto ours = std::ranges::find(cases, Verdict::judge_error, &CaseResult::verdict);
        ours != cases.end()) {
      result_.verdict = Verdict::judge_error;
      result_.message = ours->message;
    }
  }

  const Sitting& sitting_;
  std::size_t number_;
  const Solution& solution_;
  SubmissionResult& result_;
  BuiltSolution built_;
  std::mutex trial_mutex_;
  std::set<bool> examined_;
  std::optional<WithLocalFiles> with_files_;
  std::atomic<bool> has_files_ = false;
  std::atomic<bool> ran_without_files_ = false;
  std::mutex mutex_;
  std::optional<FirstFailure> failure_;
  std::optional<FirstFailure> crash_;
  std::map<std::pair<std::size_t, std::size_t>, WholeCase> outputs_;  // by the input's size, and the index
  std::vector<std::pair<std::size_t, std::string>> skips_;
};

}  // namespace

std::vector<SubmissionResult> judge(const Problem& problem, const CaseSet& set, Builder& builder,
                                    const std::vector<Solution>& solutions, const JudgeOptions& options) {
  if (set.cases.empty()) throw std::logic_error("nothing can be accepted without a case");
  const Sitting sitting{problem, set, builder, options,
                        known_cases(problem, set.opening.empty() ? set.cases : set.opening)};
  std::vector<Solution> chosen;
  for (const Solution& solution : solutions)
    chosen.push_back(with_program_chosen(problem, set, builder, solution, options.jobs));
  std::vector<SubmissionResult> results(solutions.size());
  run_jobs(solutions.size(), options.jobs, [&](std::size_t number) {
    return std::make_unique<Judging>(sitting, number, chosen[number], results[number]);
  });
  return results;
}

std::string hash_of(const CaseSet& set, std::size_t jobs) {
  std::vector<std::string> hashes(set.cases.size());
  for_each_in_parallel(hashes.size(), jobs, [&](std::size_t index) {
    const Case& hashed = set.cases[index];
    const CaseData data = hashed.load();
    hashes[index] = Fingerprint().add(hashed.name).add(hashed.group).add(data.input).add(data.answer).value();
    if (hashed.is_sample && !hashed.name.starts_with("sample/")) hashes[index] += "sample";
    if (data.arguments) hashes[index] += join(*data.arguments, "\n");
  });
  Fingerprint whole;
  for (const Group& group : set.groups)
    whole.add(fmt::format("{} {} {}{}", group.name, group.points, group.by_case, join(group.includes, "\n")));
  for (const std::string& hash : hashes) whole.add(hash);
  return whole.value();
}

}  // namespace kaktus
