#include "harness/stress/search.hpp"

#include "harness/base/interrupt.hpp"
#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

constexpr int tries_for_a_rare_failure = 4;
constexpr std::size_t small_stored_bytes = kib;

}  // namespace

Search::Search(TestedProgram& program, SearchOptions options)
    : program_(program),
      options_(std::move(options)),
      inputs_(program.problem(), options_.families, options_.seed) {
  if (options_.families.empty()) inputs_.learn_from(options_.teachers, options_.jobs);
}

std::optional<Finding> Search::next_failure() {
  if (stored_started_ < options_.first.size()) run_on_all_threads([&] { work_on_stored(); });
  if (failures_.empty() && !program_.problem().parts.families.empty()) {
    if (options_.before_drawing) options_.before_drawing();
    const Clock::time_point started = Clock::now() - spent_;
    run_on_all_threads([&] { work(started); });
  }
  // A caller who comes back has seen a put-off failure come to nothing: the solution is just slow.
  may_put_off_ = false;
  if (failures_.empty()) return std::nullopt;
  return std::move(failures_.extract(failures_.begin()).mapped());
}

void Search::run_on_all_threads(const std::function<void()>& task) {
  run_workers(options_.jobs, [&] {
    try {
      task();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      abandoned_ = true;
      throw;
    }
  });
}

void Search::work_on_stored() {
  std::unique_lock lock(mutex_);
  while (failures_.empty() && !abandoned_ && stored_started_ < options_.first.size()) {
    const std::size_t index = stored_started_++;
    const Case& stored = options_.first[index];
    lock.unlock();
    throw_if_interrupted();
    const DrawnInput drawn{stored.load()};
    std::optional<Finding> finding = try_input(stored.is_sample ? 0 : index, drawn);
    lock.lock();
    if (!finding) continue;
    finding->family = stored.is_sample ? "sample" : "stored";
    finding->stored_name = stored.name;
    failures_.emplace(index, std::move(*finding));
  }
}

// A cold search has few runs, so it goes on until each family has had one.
bool Search::is_out_of_time(Clock::time_point started) {
  const std::shared_ptr<Workshop>& workshop = program_.problem().programs.workshop;
  const bool is_cold = !program_.is_warm() || (workshop && workshop->has_cold_programs);
  if (is_cold) inputs_.hurry();
  return started_ > 0 && options_.time && Clock::now() - started >= *options_.time &&
         (!is_cold || inputs_.families_not_drawn().empty());
}

void Search::work(Clock::time_point started) {
  std::unique_lock lock(mutex_);
  while (failures_.empty() && !abandoned_ && started_ < options_.count.value_or(SIZE_MAX) &&
         !inputs_.is_exhausted() && !is_out_of_time(started)) {
    const std::function<DrawnInput()> draw = inputs_.plan();
    if (inputs_.is_exhausted()) return;
    const std::size_t number = started_++;
    lock.unlock();
    throw_if_interrupted();
    std::optional<Finding> finding = try_planned(number, draw);
    lock.lock();
    ++finished_;
    spent_ = std::chrono::duration_cast<Duration>(Clock::now() - started);
    if (finding) failures_.emplace(number, std::move(*finding));
    if (options_.on_progress) options_.on_progress(finished_);
  }
}

std::optional<Finding> Search::try_planned(std::size_t number, const std::function<DrawnInput()>& draw) {
  DrawnInput drawn;
  try {
    drawn = draw();
    if ((options_.avoids && options_.avoids(drawn.data.input)) || drawn.has_passed) return std::nullopt;
    return try_drawn(number, drawn);
  } catch (const DoubtedInput&) {
    const std::lock_guard lock(mutex_);
    ++doubted_;
    return std::nullopt;
  } catch (const BarrenFamily&) {
    // A further validator may rule a whole shape out, such as equal elements, but not the broad family.
    if (number == 0) throw;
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

std::optional<Finding> Search::try_drawn(std::size_t number, const DrawnInput& drawn) {
  std::optional<Finding> finding = try_input(number, drawn);
  const std::optional<InputGuess>& guess = program_.problem().guess;
  if (!finding || !guess) return finding;
  if (is_blow_up(finding->evaluation.verdict)) {
    // Nothing then shows that any program could keep the limits on this input.
    if (!drawn.data.has_answer) return std::nullopt;
    if (guess->is_larger(drawn.data.input)) return note_slow_guess(drawn.data.input), std::nullopt;
  }
  if (!guess->is_believed(drawn.data)) throw DoubtedInput("the reference doubts it");
  return finding;
}

void Search::note_slow_guess(const std::string& input) {
  const std::lock_guard lock(mutex_);
  if (slow_guess_.empty() || input.size() < slow_guess_.size()) slow_guess_ = input;
}

std::optional<Finding> Search::try_input(std::size_t number, const DrawnInput& drawn) {
  const CaseData& data = drawn.data;
  const bool alone = options_.jobs == 1;
  const bool may_put_off =
      may_put_off_ &&
      (drawn.family != nullptr ? drawn.family->small : data.input.size() <= small_stored_bytes);
  Evaluation evaluation;
  bool confirmed = true;
  if (may_put_off || program_.is_warm()) {
    const bool was_warm = program_.is_warm();
    // A warm run is quicker than a fresh one, so anything near the limit goes to a fresh one.
    evaluation =
        may_put_off
            ? program_.probe_surely(data, program_.patience())
            : program_.probe(data, std::min<Duration>(program_.limits().time / 4, std::chrono::seconds(1)));
    if (may_put_off && evaluation.verdict == Verdict::time_limit) {
      confirmed = false;
    } else if (was_warm && !evaluation.passed()) {
      evaluation = after_warm_failure(data, evaluation);
    } else if (was_warm && Warmth::is_spot_check(number)) {
      evaluation = program_.confirm(data, alone);
      if (!evaluation.passed()) program_.warmth().go_cold("it passed warm where a fresh process fails");
    }
  } else {
    evaluation = program_.confirm(data, alone);
  }
  if (evaluation.passed()) return std::nullopt;
  if (!alone && evaluation.is_borderline()) confirmed = false;
  if (drawn.family == nullptr) return Finding{drawn.data, std::move(evaluation), confirmed};
  return Finding{drawn.data, std::move(evaluation), confirmed, drawn.family->name, number + 1, drawn.seed};
}

Evaluation Search::after_warm_failure(const CaseData& data, const Evaluation& warm) {
  const bool alone = options_.jobs == 1;
  Evaluation fresh = program_.confirm(data, alone);
  if (!fresh.passed()) return fresh;
  if (is_blow_up(warm.verdict)) {
    program_.warmth().note_false_alarm(warm.outcome, fresh.outcome);
    return fresh;
  }
  // The program may be one that fails only at times.
  for (int tries = 0; tries < tries_for_a_rare_failure && fresh.passed(); ++tries)
    fresh = program_.confirm(data, alone);
  if (fresh.passed()) program_.warmth().note_difference();
  return fresh;
}

}  // namespace kaktus
