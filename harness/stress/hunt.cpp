#include "harness/stress/hunt.hpp"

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
constexpr std::size_t max_draws = 1000;
constexpr auto drawing_backstop = 5s;
constexpr auto diagnosis_backstop = 20s;

class Hunt {
 public:
  Hunt(Subject& subject, const HuntOptions& options, Quarry& quarry)
      : subject_(subject), options_(options), quarry_(quarry) {}

  // False when the finding came to nothing.
  bool follow(Finding found) {
    evidence_.clear();
    quarry_.found_bytes = found.data.input.size();
    quarry_.finding = original_ = std::move(found);
    if (is_blow_up(original_.evaluation.verdict)) {
      shrink_blow_up();
    } else {
      shrink_quick_failure();
    }
    if (!quarry_.finding->confirmed) {
      quarry_.finding.reset();
      return false;
    }
    if (quarry_.varies || !options_.diagnoses || lost_a_thread(quarry_.finding->evaluation)) return true;
    try {
      quarry_.causes =
          diagnose(subject_, evidence_.between(*quarry_.finding, original_), options_.stored,
                   derive_seed(options_.seed, "diagnosis", 0), Clock::now() + diagnosis_backstop);
    } catch (const BarrenFamily&) {
      // The counterexample stands without a cause.
    }
    return true;
  }

  void settle_for_best() {
    if (!quarry_.finding || quarry_.finding->confirmed || is_blow_up(quarry_.finding->evaluation.verdict))
      return;
    if (!adopt(quarry_.finding->data.input)) quarry_.finding = original_;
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

  // Makes `input` the finding if a fresh process fails on it as on the first.
  bool adopt(const std::string& input) {
    CaseData data = subject_.problem().answered(input);
    Evaluation evaluation = subject_.confirm(data);
    if (original_.confirmed ? evaluation.verdict != original_.evaluation.verdict : evaluation.passed())
      return false;
    quarry_.finding = {std::move(data),         std::move(evaluation), true,
                       quarry_.finding->family, original_.number,      quarry_.finding->seed};
    return true;
  }

  // Returns the trail. The best so far is kept for Ctrl-C.
  std::vector<std::string> shrink(const Pass& pass) {
    const Problem& problem = subject_.problem();
    const auto size_of = [&](const std::string& input) {
      return problem.parts.shrinker ? problem.parts.shrinker->size(input) : std::vector{std::ssize(input)};
    };
    const auto try_input = [&](const std::string& input) {
      std::optional<CaseData> data = answered(input);
      if (!data) return false;
      Evaluation evaluation = pass.run(*data);
      ++quarry_.shrink_runs;
      if (options_.on_shrinking) options_.on_shrinking(quarry_.finding->data.input.size());
      evidence_.add(*data, evaluation, pass.kind, original_.evaluation.verdict);
      if (!pass.fails(evaluation)) return false;
      if (size_of(input) < size_of(quarry_.finding->data.input))
        quarry_.finding = {std::move(*data), std::move(evaluation), pass.kind == Observation::Run::full,
                           original_.family, original_.number,      original_.seed};
      return true;
    };
    if (!problem.parts.shrinker)
      return draw_smaller(try_input,
                          Clock::now() + std::min<Clock::duration>(pass.backstop, drawing_backstop));
    Shrinking shrinking(
        problem, original_.data.input, try_input,
        {subject_.runs_are_cheap() ? cheap_shrink_runs : costly_shrink_runs, Clock::now() + pass.backstop});
    shrinking.descend();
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
      return subject_.problem().answered(input);
    } catch (const OwnProgramFailed& error) {
      if (!subject_.problem().parts.shrinker) throw on_input(error, "a later seed", input);
      quarry_.lax_validator = printable_line(input, 80);
      return std::nullopt;
    }
  }

  // Without a validator only the generator's own inputs are known to be legal.
  std::vector<std::string> draw_smaller(const Shrinking::Fails& fails, Clock::time_point backstop) {
    const Problem& problem = subject_.problem();
    std::vector<std::string> trail{original_.data.input};
    const std::vector<const Family*> small = problem.small_families();
    const Family& family = !small.empty() ? *small.front() : problem.parts.families.front();
    for (std::size_t index = 0; index < max_draws && Clock::now() < backstop; ++index) {
      throw_if_interrupted();
      const std::uint64_t seed = case_seed_of(family, options_.seed, index);
      const std::string input = problem.generate(family, seed, index);
      if (input.size() >= trail.back().size() || !fails(input)) continue;
      trail.push_back(input);
      quarry_.finding->seed = seed;
      quarry_.finding->family = family.name;
    }
    return trail;
  }

  void shrink_quick_failure() {
    const Duration time = subject_.patience() + 4 * original_.evaluation.outcome.cpu;
    const auto run = [&](const CaseData& data) { return subject_.probe_surely(data, time); };
    const auto fails = [&](const Evaluation& tried) { return tried.verdict == original_.evaluation.verdict; };
    while (true) {
      const std::vector<std::string> trail =
          shrink({.run = run, .fails = fails, .backstop = shrink_backstop, .restarts = true});
      if (trail.size() == 1 || adopt(trail.back())) break;
      quarry_.finding = original_;
      evidence_.clear();
      if (subject_.varies_on(original_.data, original_.evaluation) || !subject_.is_warm()) {
        adopt_last_that_fails(trail);
        quarry_.varies = true;
        return;
      }
      subject_.go_cold("it behaves differently warm");
    }
    quarry_.varies = subject_.varies_on(quarry_.finding->data, quarry_.finding->evaluation);
  }

  // A short limit makes quick work of an endless loop. For a program that is only slow it ends at an input
  // that the real limit lets through, and then each step has to wait that limit out.
  void shrink_blow_up() {
    const auto briefly = [&](const CaseData& data) { return subject_.probe(data, subject_.patience()); };
    const auto blows_up = [](const Evaluation& run) { return is_blow_up(run.verdict); };
    const std::vector<std::string> trail = shrink({briefly, blows_up, brief_backstop});
    if (trail.size() > 1 && adopt(trail.back())) return;
    quarry_.finding = original_;
    if (!original_.confirmed && !adopt(original_.data.input)) return;

    original_ = *quarry_.finding;
    // With overtime, so that the result does not stand on the very edge of the limit.
    const auto fully = [&](const CaseData& data) { return subject_.confirm(data, false); };
    const auto fails = [&](const Evaluation& run) {
      return run.verdict == original_.evaluation.verdict && !run.is_borderline();
    };
    shrink({fully, fails, std::max<Duration>(slow_backstop - subject_.limits().time * 3 / 2, 1s),
            Observation::Run::full});
  }

  // For a failure that comes and goes.
  void adopt_last_that_fails(const std::vector<std::string>& trail) {
    for (std::size_t index = trail.size() - 1; index > 0; --index) {
      if (adopt(trail[index])) return;
    }
  }

  Subject& subject_;
  const HuntOptions& options_;
  Quarry& quarry_;
  Finding original_;
  Evidence evidence_{subject_};
};

}  // namespace

bool hunt(Subject& subject, Search& search, const HuntOptions& options, Quarry& quarry) {
  // Every run outside the search's own threads then finds the same warm server.
  const CorePin pin(::sched_getcpu(), 0);
  Hunt hunter(subject, options, quarry);
  try {
    while (std::optional<Finding> found = search.next_failure()) {
      if (hunter.follow(std::move(*found))) break;
    }
    return true;
  } catch (const Interrupted&) {
    if (!options.settles_when_interrupted) throw;
    if (quarry.finding) forget_interrupt();
    hunter.settle_for_best();
    return false;
  }
}

}  // namespace kaktus
