#include "harness/stress/search.hpp"

#include <bit>

#include "harness/base/interrupt.hpp"
#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

constexpr int max_false_alarms = 8;
constexpr int tries_for_a_rare_failure = 4;

// The samples and inputs 1, 8, 64 and so on also run fresh, in case warmth hides a failure.
bool is_spot_check(std::size_t number) {
  return number == 0 || (std::has_single_bit(number) && std::countr_zero(number) % 3 == 0);
}

}  // namespace

Search::Search(Subject& subject, SearchOptions options)
    : subject_(subject),
      options_(std::move(options)),
      inputs_(subject.problem(), options_.families, options_.seed) {}

std::optional<Finding> Search::next_failure() {
  const Clock::time_point started = Clock::now() - spent_;
  run_workers(options_.jobs, [&] {
    try {
      work(started);
    } catch (...) {
      const std::lock_guard lock(mutex_);
      abandoned_ = true;
      spent_ = std::chrono::duration_cast<Duration>(Clock::now() - started);
      throw;
    }
  });
  spent_ = std::chrono::duration_cast<Duration>(Clock::now() - started);
  // A caller who comes back has seen a put-off failure come to nothing: the solution is just slow.
  may_put_off_ = false;
  if (failures_.empty()) return std::nullopt;
  return std::move(failures_.extract(failures_.begin()).mapped());
}

void Search::work(Clock::time_point started) {
  std::unique_lock lock(mutex_);
  while (failures_.empty() && !abandoned_ && started_ < options_.count.value_or(SIZE_MAX)) {
    if (started_ > 0 && options_.time && Clock::now() - started >= *options_.time) return;
    const std::size_t number = started_++;
    const std::function<DrawnInput()> draw = inputs_.plan();
    lock.unlock();
    throw_if_interrupted();
    std::optional<Finding> finding = try_planned(number, draw);
    lock.lock();
    ++finished_;
    if (finding) failures_.emplace(number, std::move(*finding));
    if (options_.on_progress) options_.on_progress(finished_);
  }
}

std::optional<Finding> Search::try_planned(std::size_t number, const std::function<DrawnInput()>& draw) {
  DrawnInput drawn;
  try {
    drawn = draw();
    if (options_.avoids && options_.avoids(drawn.data.input)) return std::nullopt;
    return try_input(number, drawn);
  } catch (const BarrenFamily&) {
    // A further validator may rule a whole shape out, such as equal elements, but not the broad family.
    if (number <= subject_.problem().samples.size()) throw;
    return std::nullopt;
  } catch (const TooLargeForReference&) {
    if (!options_.families.empty()) throw;
    const std::lock_guard lock(mutex_);
    inputs_.keep_to_small_families();
    left_out_large_ = true;
    return std::nullopt;
  } catch (const OwnProgramFailed& error) {
    throw on_input(error, drawn.family != nullptr ? origin_of(*drawn.family, drawn.seed) : "the samples",
                   drawn.data.input);
  }
}

std::optional<Finding> Search::try_input(std::size_t number, const DrawnInput& drawn) {
  const CaseData& data = drawn.data;
  const bool alone = options_.jobs == 1;
  const bool may_put_off = may_put_off_ && (drawn.family == nullptr || drawn.family->small);
  Evaluation evaluation;
  bool confirmed = true;
  if (may_put_off || subject_.is_warm()) {
    const bool was_warm = subject_.is_warm();
    // A warm run is quicker than a fresh one, so anything near the limit goes to a fresh one.
    evaluation =
        may_put_off
            ? subject_.probe_surely(data, subject_.patience())
            : subject_.probe(data, std::min<Duration>(subject_.limits().time / 4, std::chrono::seconds(1)));
    if (may_put_off && evaluation.verdict == Verdict::time_limit) {
      confirmed = false;
    } else if (was_warm && !evaluation.passed()) {
      evaluation = after_warm_failure(data, evaluation);
    } else if (was_warm && (drawn.family == nullptr || is_spot_check(number))) {
      evaluation = subject_.confirm(data, alone);
      if (!evaluation.passed()) subject_.go_cold("it passed warm where a fresh process fails");
    }
  } else {
    evaluation = subject_.confirm(data, alone);
  }
  if (evaluation.passed()) return std::nullopt;
  if (!alone && evaluation.is_borderline()) confirmed = false;
  return Finding{drawn.data, std::move(evaluation),
                 confirmed,  drawn.family != nullptr ? drawn.family->name : "sample",
                 number,     drawn.seed};
}

Evaluation Search::after_warm_failure(const CaseData& data, const Evaluation& warm) {
  const bool alone = options_.jobs == 1;
  Evaluation fresh = subject_.confirm(data, alone);
  if (!fresh.passed()) return fresh;
  if (is_blow_up(warm.verdict)) {
    const bool was_slow_anyway = 4 * fresh.outcome.cpu > warm.outcome.wall;
    if (!was_slow_anyway && ++false_alarms_ > max_false_alarms)
      subject_.go_cold("it is slower warm than in a fresh process");
    return fresh;
  }
  // The program may be one that fails only at times.
  for (int tries = 0; tries < tries_for_a_rare_failure && fresh.passed(); ++tries)
    fresh = subject_.confirm(data, alone);
  if (fresh.passed()) subject_.go_cold("it behaves differently warm");
  return fresh;
}

}  // namespace kaktus
