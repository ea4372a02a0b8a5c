#include "harness/stress/steps.hpp"

#include <sched.h>

#include <algorithm>

#include "harness/base/interrupt.hpp"
#include "harness/base/unicode.hpp"
#include "harness/sandbox/cores.hpp"
#include "harness/stress/crash.hpp"
#include "harness/stress/evidence.hpp"
#include "harness/stress/shrink.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t cheap_shrink_runs = 8000;
constexpr std::size_t costly_shrink_runs = 250;
constexpr auto shrink_backstop = 30s;
constexpr auto brief_backstop = 2500ms;
constexpr auto slow_backstop = 6s;  // the last run included
constexpr auto counting_backstop = 8s;
constexpr int full_runs_along_a_trail = 3;
constexpr std::size_t max_draws = 1000;
constexpr auto drawing_backstop = 5s;
constexpr auto explaining_backstop = 20s;

class FollowUp {
 public:
  FollowUp(TestedProgram& program, const StepOptions& options, Findings& findings)
      : program_(program), options_(options), findings_(findings) {}

  // False when the finding came to nothing.
  bool follow(Finding found) {
    evidence_.clear();
    findings_.found_bytes = found.data.input.size();
    findings_.finding = original_ = std::move(found);
    findings_.shrinking_ran_out = false;
    findings_.slowness.reset();
    const Problem& problem = program_.problem();
    if (original_.number > 0 && original_.family != learned_family().name &&
        problem.family(original_.family).is_vetted)
      problem.check_generated(problem.family(original_.family), original_.seed, original_.data.input);
    if (original_.number == 0 && stays_whole(original_.data.input)) {
      if (original_.confirmed || adopt(original_.data.input)) return true;
    } else if (is_blow_up(original_.evaluation.verdict)) {
      shrink_blow_up();
    } else {
      shrink_quick_failure();
    }
    if (!findings_.finding->confirmed) {
      findings_.finding.reset();
      return false;
    }
    if (findings_.varies || !options_.explains || lost_a_thread(findings_.finding->evaluation)) return true;
    try {
      const auto causes =
          likely_causes(program_, evidence_.between(*findings_.finding, original_), options_.stored,
                        derive_seed(options_.seed, "diagnosis", 0), deadline_in(explaining_backstop));
      findings_.explaining_ran_out = !causes;
      if (causes) findings_.causes = *causes;
    } catch (const BarrenFamily&) {
      // The counterexample stands without a cause.
    }
    return true;
  }

  void settle_for_best() {
    if (!findings_.finding || findings_.finding->confirmed ||
        is_blow_up(findings_.finding->evaluation.verdict))
      return;
    if (!adopt(findings_.finding->data.input)) findings_.finding = original_;
  }

 private:
  // One way to shrink: how an input is run, which result counts as the same failure, and for how long.
  struct Pass {
    std::function<Evaluation(const CaseData&)> run;
    std::function<bool(const Evaluation&)> fails;
    Clock::duration backstop;
    Observation::Run kind = Observation::Run::hasty;
    bool restarts = false;
  };

  // A problem's parts take only valid inputs, and a stored case may be none. A sample is surely legal, which
  // a guess near it is not.
  bool stays_whole(const std::string& stored) const {
    const Problem& problem = program_.problem();
    return (problem.guess && problem.programs.validators.empty()) || !problem.is_valid(stored);
  }

  bool is_to_be_avoided(const std::string& input) const {
    const std::optional<InputGuess>& guess = program_.problem().guess;
    return (options_.avoids && options_.avoids(input)) ||
           (guess && guess->is_extreme(input) && !guess->is_extreme(original_.data.input));
  }

  Clock::time_point deadline_in(Clock::duration time) const {
    return options_.has_deadlines ? Clock::now() + time : Clock::time_point::max();
  }

  void take(CaseData data, Evaluation evaluation, bool confirmed) {
    Finding& finding = findings_.finding.value();
    finding.data = std::move(data);
    finding.evaluation = std::move(evaluation);
    finding.confirmed = confirmed;
  }

  // Makes `input` the finding if a fresh process fails on it as on the first.
  bool adopt(const std::string& input) {
    CaseData data = input == original_.data.input ? original_.data : program_.problem().answered(input);
    Evaluation evaluation = program_.confirm(data);
    if (original_.confirmed ? evaluation.verdict != original_.evaluation.verdict : evaluation.passed())
      return false;
    take(std::move(data), std::move(evaluation), true);
    return true;
  }

  // Returns the trail. The best so far is kept for Ctrl-C.
  std::vector<std::string> shrink(const Pass& pass) {
    const Problem& problem = program_.problem();
    const auto size_of = [&](const std::string& input) {
      return problem.parts.shrinker ? problem.parts.shrinker->size(input) : std::vector{std::ssize(input)};
    };
    const auto try_input = [&](const std::string& input) {
      std::optional<CaseData> data = is_to_be_avoided(input) ? std::nullopt : answered(input);
      if (!data) return false;
      Evaluation evaluation = pass.run(*data);
      ++findings_.shrink_runs;
      if (options_.on_shrinking) options_.on_shrinking(findings_.finding->data.input.size());
      evidence_.add(*data, evaluation, pass.kind, original_.evaluation.verdict);
      if (!pass.fails(evaluation) || (problem.guess && !problem.guess->is_believed(*data))) return false;
      if (size_of(input) < size_of(findings_.finding->data.input))
        take(std::move(*data), std::move(evaluation), pass.kind == Observation::Run::full);
      return true;
    };
    if (!problem.parts.shrinker)
      return draw_smaller(try_input, deadline_in(std::min<Clock::duration>(pass.backstop, drawing_backstop)));
    Shrinking shrinking(
        problem, original_.data.input, try_input,
        {program_.runs_are_cheap() ? cheap_shrink_runs : costly_shrink_runs, deadline_in(pass.backstop)});
    shrinking.descend();
    findings_.shrinking_ran_out = shrinking.is_spent();
    try {
      if (pass.restarts) shrinking.start_again(derive_seed(options_.seed, "shrink", 0));
    } catch (const BarrenFamily&) {
      // The best so far stands.
    }
    return shrinking.trail();
  }

  // The setter made no shrunk input, so one that the reference cannot take is most likely illegal after all.
  std::optional<CaseData> answered(const std::string& input) {
    try {
      return program_.problem().answered(input);
    } catch (const DoubtedInput&) {
      return std::nullopt;
    } catch (const OwnProgramFailed& error) {
      if (!program_.problem().parts.shrinker) throw on_input(error, "a later seed", input);
      findings_.lax_validator = printable_line(input, 80);
      return std::nullopt;
    }
  }

  // Without a validator only the generator's own inputs are known to be legal.
  std::vector<std::string> draw_smaller(const Shrinking::Fails& fails, Clock::time_point backstop) {
    const Problem& problem = program_.problem();
    std::vector<std::string> trail{original_.data.input};
    const std::vector<const Family*> small = problem.small_families();
    if (problem.parts.families.empty()) return trail;
    const Family& family = !small.empty() ? *small.front() : problem.parts.families.front();
    for (std::size_t index = 0; index < max_draws && Clock::now() < backstop; ++index) {
      throw_if_interrupted();
      const std::uint64_t seed = case_seed_of(family, options_.seed, index);
      const std::string input = problem.generate(family, seed, index);
      if (input.size() >= trail.back().size() || !fails(input)) continue;
      trail.push_back(input);
      findings_.finding->seed = seed;
      findings_.finding->family = family.name;
    }
    return trail;
  }

  void shrink_quick_failure() {
    const Duration time = program_.patience() + 4 * original_.evaluation.outcome.cpu;
    const auto run = [&](const CaseData& data) { return program_.probe_surely(data, time); };
    const auto fails = [&](const Evaluation& tried) { return tried.verdict == original_.evaluation.verdict; };
    while (true) {
      const std::vector<std::string> trail =
          shrink({.run = run, .fails = fails, .backstop = shrink_backstop, .restarts = true});
      if (trail.size() == 1 || adopt(trail.back())) break;
      findings_.finding = original_;
      evidence_.clear();
      if (program_.varies_on(original_.data, original_.evaluation) || !program_.is_warm()) {
        adopt_last_that_fails(trail);
        findings_.varies = true;
        return;
      }
      program_.warmth().note_difference();
    }
    findings_.varies = program_.varies_on(findings_.finding->data, findings_.finding->evaluation);
  }

  // A short limit makes quick work of an endless loop. For a program that is only slow it ends at an input
  // that the real limit lets through, and then each step has to wait that limit out.
  void shrink_blow_up() {
    const auto briefly = [&](const CaseData& data) { return program_.probe(data, program_.patience()); };
    const auto blows_up = [](const Evaluation& run) { return is_blow_up(run.verdict); };
    const std::vector<std::string> trail = shrink({briefly, blows_up, brief_backstop});
    if (trail.size() > 1 && adopt(trail.back())) return count_work();
    findings_.finding = original_;
    if (!original_.confirmed && !adopt(original_.data.input)) return;

    count_work();
    original_ = *findings_.finding;
    // With overtime, so that the result does not stand on the very edge of the limit.
    const auto fully = [&](const CaseData& data) { return program_.confirm(data, false); };
    const auto fails = [&](const Evaluation& run) {
      return run.verdict == original_.evaluation.verdict && !run.is_borderline();
    };
    const Duration last_run = std::min(original_.evaluation.outcome.cpu, program_.limits().time) * 3 / 2;
    shrink({fully, fails, std::max<Duration>(slow_backstop - last_run, 1s), Observation::Run::full});
  }

  // Counted runs are brief, so they get far further down than those that must wait for a limit. Some input on
  // their way may still pass that limit.
  void count_work() {
    const Finding& finding = findings_.finding.value();
    const Verdict verdict = finding.evaluation.verdict;
    if (!options_.explains || !options_.watched_solution || finding.data.input.size() <= max_readable_bytes ||
        verdict == Verdict::output_limit)
      return;
    const WatchedProgram* watched = options_.watched_solution();
    if (watched == nullptr) return;
    const auto avoids = [&](const std::string& input) { return is_to_be_avoided(input); };
    auto [slowness, trail] = study_slowness(
        {program_.problem(), *watched, options_.watched_reference, avoids, Clock::now() + counting_backstop},
        finding.data.input);
    findings_.slowness = std::move(slowness);
    std::size_t failing = 0;
    std::size_t passing = trail.size();
    for (int runs = 0; runs < full_runs_along_a_trail && failing + 1 < passing; ++runs) {
      const auto is_readable = [](const std::string& input) { return input.size() <= max_readable_bytes; };
      const auto readable =
          static_cast<std::size_t>(std::ranges::find_if(trail, is_readable) - trail.begin());
      const std::size_t middle =
          failing < readable && readable < passing ? readable : (failing + passing) / 2;
      std::optional<CaseData> data = answered(trail[middle]);
      Evaluation run = data ? program_.confirm(*data, false) : Evaluation();
      const bool fails = run.verdict == verdict && !run.is_borderline();
      (fails ? failing : passing) = middle;
      if (fails) take(std::move(*data), std::move(run), true);
    }
  }

  // For a failure that comes and goes.
  void adopt_last_that_fails(const std::vector<std::string>& trail) {
    for (std::size_t index = trail.size() - 1; index > 0; --index) {
      if (adopt(trail[index])) return;
    }
  }

  TestedProgram& program_;
  const StepOptions& options_;
  Findings& findings_;
  Finding original_;
  Evidence evidence_{program_};
};

}  // namespace

bool search_shrink_explain(TestedProgram& program, Search& search, const StepOptions& options,
                           Findings& findings) {
  // Every run outside the search's own threads then finds the same warm server.
  const CorePin pin(::sched_getcpu(), 0);
  FollowUp follow_up(program, options, findings);
  try {
    while (std::optional<Finding> found = search.next_failure()) {
      if (follow_up.follow(std::move(*found))) break;
    }
    return true;
  } catch (const Interrupted&) {
    if (!options.settles_when_interrupted) throw;
    if (findings.finding) forget_interrupt();
    follow_up.settle_for_best();
    return false;
  }
}

}  // namespace kaktus
