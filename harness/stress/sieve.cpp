#include "harness/stress/sieve.hpp"

#include <algorithm>
#include <atomic>

#include "harness/judge/workers.hpp"
#include "harness/stress/crash.hpp"

namespace kaktus {
namespace {

constexpr std::size_t first_batch = 1000;
constexpr std::size_t edits_between_checks = 200;
constexpr std::size_t max_failures_weighed = 30;
constexpr std::size_t max_rivals = 2;

}  // namespace

void Sieve::count(std::size_t more) {
  tried_ += more;
  if (task_.options.on_progress) task_.options.on_progress(tried_);
}

void Sieve::rest() {
  for (const Candidate& candidate : candidates_) candidate.held.server->runner.rest();
}

void Sieve::try_held(std::vector<Edit> edits) {
  while (!is_late()) {
    std::erase_if(edits, [&](const Edit& edit) { return !is_worth_trying(edit); });
    if (edits.empty()) return;
    const std::size_t size =
        std::min({edits.size(), builder_.most_to_hold(), candidates_.empty() ? first_batch : SIZE_MAX});
    std::vector<std::optional<HeldEdit>> held = builder_.hold(std::span(edits).first(size));
    std::size_t first = candidates_.size();
    for (std::size_t index = 0; index < size; ++index) {
      if (held[index]) candidates_.push_back({std::move(edits[index]), std::move(*held[index])});
    }
    count(size - (candidates_.size() - first));
    edits.erase(edits.begin(), edits.begin() + static_cast<long>(size));
    for (; first < candidates_.size() && !is_late(); first += edits_between_checks)
      sift(first, std::min(first + edits_between_checks, candidates_.size()));
    rest();
  }
}

void Sieve::sift(std::size_t first, std::size_t end) {
  std::mutex mutex;
  std::vector<Candidate*> survivors;
  const std::size_t opening = trials_.failing().front();
  for_each_in_parallel(end - first, task_.jobs, [&](std::size_t index) {
    Candidate& candidate = candidates_[first + index];
    if (!is_worth_trying(candidate.edit) || is_late()) return;
    const bool mends = trials_.passes(candidate.held, opening);
    const bool survives = mends && trials_.passes_all(candidate.held, candidate.edit);
    candidate.is_sifted = true;
    if (!mends) candidate.failed_trial = opening;
    const std::lock_guard lock(mutex);
    if (survives) survivors.push_back(&candidate);
    count(1);
  });
  std::ranges::sort(survivors, {}, [&](const Candidate* one) {
    return std::tuple(one->edit.cost, bytes_changed(one->edit, editable_.text_of(one->edit)), one);
  });
  const std::size_t known = trials_.all().size();
  for (Candidate* one : survivors) {
    if (!is_worth_trying(one->edit) || RepairClock::now() >= deadline_ ||
        !trials_.passes_all(one->held, one->edit, known))
      continue;
    check(one->edit, builder_.build_alone(one->edit, purpose_of_builds()));
    one->is_defeated = is_worth_trying(one->edit);
  }
}

bool Sieve::try_alone(const std::vector<Edit>& edits, RepairClock::time_point until) {
  const CaseData opening = trials_.all()[trials_.failing().front()].data;
  bool has_mended = false;
  for (std::size_t first = 0; first < edits.size() && RepairClock::now() < until && !is_late();
       first += task_.jobs) {
    std::vector<std::optional<Program>> mending(std::min(task_.jobs, edits.size() - first));
    for_each_in_parallel(mending.size(), task_.jobs, [&](std::size_t index) {
      if (!is_worth_trying(edits[first + index])) return;
      std::optional<Program> program = builder_.build_alone(edits[first + index], purpose_of_builds());
      if (!program) return;
      ColdRunner runner(task_.builder.host().sandbox, *program);
      RunLimits limits = task_.built.limits;
      if (opening.input.size() <= kib && task_.failure.outcome.cpu < limits.time / 20) limits.time /= 4;
      if (evaluate(task_.problem, runner, opening, limits).passed()) mending[index] = std::move(program);
    });
    count(mending.size());
    for (std::size_t index = 0; index < mending.size(); ++index) {
      has_mended |= mending[index].has_value();
      if (is_worth_trying(edits[first + index])) check(edits[first + index], std::move(mending[index]));
    }
  }
  return has_mended;
}

// A write past an array's end may do no harm once any edit has moved the variables.
bool Sieve::still_goes_wrong(const Edit& edit) const {
  if (!task_.crash) return false;
  BuiltSolution built = task_.built;
  built.sources = edited(built.sources, edit);
  const std::optional<CrashSite> site =
      run_sanitized(task_.problem, task_.builder, built, task_.counterexample.input, false);
  return site && site->file == task_.crash->file && site->line + 1 >= task_.crash->line &&
         site->line <= task_.crash->line + 1;
}

void Sieve::check(const Edit& edit, std::optional<Program> program) {
  if (!program) return;
  RunningProgram edited_program(task_, std::move(*program));
  EditCheck check = check_edit(task_, trials_, original_, edited_program.tested,
                               derive_seed(task_.seed, "edit", defeated_), deadline_);
  if (check.holds && !still_goes_wrong(edit)) {
    best_ = {edit, std::move(check)};
    return;
  }
  ++defeated_;
  const auto is_it = [&](const Trial& known) { return known.data.input == check.defeater->input; };
  if (check.defeater && std::ranges::none_of(trials_.all(), is_it)) trials_.add(std::move(*check.defeater));
}

std::optional<PartialEdit> Sieve::weigh(const Candidate& candidate, RepairClock::time_point until) const {
  PartialEdit partial{candidate.edit};
  std::size_t tried = 0;
  for (const std::size_t trial : trials_.passing()) {
    if (trials_.reaches(trial, candidate.edit) && !trials_.passes(candidate.held, trial)) ++partial.broken;
    if (RepairClock::now() >= until || partial.broken > 1 + ++tried / passes_for_each_broken)
      return std::nullopt;
  }
  for (const std::size_t trial : trials_.failing()) {
    if (partial.failing == max_failures_weighed || RepairClock::now() >= deadline_) break;
    ++partial.failing;
    if (trials_.reaches(trial, candidate.edit) && trials_.passes(candidate.held, trial))
      partial.mended.insert(trial);
  }
  // One that passes everything here has failed in a build of its own, so these runs say nothing.
  if (partial.broken == 0 && partial.mended.size() == partial.failing &&
      trials_.passes_all(candidate.held, candidate.edit))
    return std::nullopt;
  return partial;
}

void Sieve::find_partial_edits(std::size_t trial, RepairClock::time_point until) {
  std::vector<std::optional<PartialEdit>> found(candidates_.size());
  for_each_in_parallel(candidates_.size(), task_.jobs, [&](std::size_t index) {
    Candidate& candidate = candidates_[index];
    if (!candidate.is_sifted || candidate.is_weighed || candidate.failed_trial == trial ||
        RepairClock::now() >= std::min(until, deadline_) || !trials_.reaches(trial, candidate.edit) ||
        !trials_.passes(candidate.held, trial))
      return;
    candidate.is_weighed = true;
    found[index] = weigh(candidate, std::min(until, deadline_));
    if (found[index] && found[index]->mended.insert(trial).second) ++found[index]->failing;
  });
  rest();
  for (std::optional<PartialEdit>& one : found) {
    if (one) partial_.push_back(std::move(*one));
  }
  std::ranges::stable_sort(partial_, {}, [](const PartialEdit& one) {
    return std::tuple(one.broken > 0,
                      -static_cast<double>(one.mended.size()) / static_cast<double>(one.failing),
                      one.edit.cost);
  });
}

std::vector<Edit> Sieve::rivals_of_best(RepairClock::time_point until) {
  const Edit& best = best_.value().edit;
  std::set<std::pair<std::size_t, std::size_t>> taken;
  for (const std::size_t line : editable_.lines_of(best)) taken.emplace(best.file, line);
  const std::size_t opening = trials_.failing().front();
  std::vector<Edit> rivals;
  for (const Candidate& candidate : candidates_) {
    if (rivals.size() == max_rivals || RepairClock::now() >= until) break;
    const Edit& edit = candidate.edit;
    const std::vector<std::size_t> lines = editable_.lines_of(edit);
    if (lines.size() > 1 || taken.contains({edit.file, lines.front()}) || candidate.failed_trial == opening ||
        candidate.is_defeated || !trials_.reaches(opening, edit) || !trials_.passes_all(candidate.held, edit))
      continue;
    taken.emplace(edit.file, lines.front());
    rivals.push_back(edit);
  }
  rest();
  return rivals;
}

}  // namespace kaktus
