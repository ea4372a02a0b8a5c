#include "harness/stress/edit_check.hpp"

#include <algorithm>
#include <unordered_set>

#include "harness/base/interrupt.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t inputs_for_an_edit = 20'000;
constexpr std::size_t least_inputs_for_an_edit = 300;
constexpr std::size_t aimed_inputs = 2000;
constexpr std::size_t max_repeats_in_a_row = 400;
constexpr std::size_t max_mended = 60;
constexpr std::size_t max_aimed_bytes = 4 * kib;
constexpr auto least_search_time = 300ms;

class EditChecking {
 public:
  EditChecking(const RepairTask& task, TestedProgram& original, TestedProgram& edited, std::uint64_t seed)
      : task_(task), original_(original), edited_(edited), random_(seed) {}

  bool passes_known(const Trials& trials, RepairClock::time_point deadline) {
    // Twice, since an edit may pass by luck where the output varies.
    if (!passes_afresh(task_.counterexample) || !passes_afresh(task_.counterexample)) return false;
    for (const Case& stored : task_.stored) {
      if (RepairClock::now() >= deadline || !passes_afresh(stored.load())) return false;
      ++check.stored_passed;
    }
    for (const Trial& trial : task_.draws_inputs ? trials.all() : std::vector<Trial>()) {
      if (!passes_quickly(trial.data)) return false;
      if (is_new(trial.data.input)) ++check.new_passed;
      if (trial.fails()) note_mended(trial.data, trial.original);
    }
    return true;
  }

  // An edit that is only nearly right goes wrong next to an input that it mends.
  bool passes_aimed(RepairClock::time_point until) {
    repeats_in_a_row_ = 0;
    for (std::size_t count = 0; count < aimed_inputs && repeats_in_a_row_ < max_repeats_in_a_row &&
                                !aims_.empty() && RepairClock::now() < until;
         ++count) {
      std::string& aim = aims_[random_.below(aims_.size())];
      const std::optional<CaseData> near = neighbour_of(task_.problem, aim, random_);
      if (!near || !is_new(near->input)) continue;
      if (!passes_quickly(*near)) return false;
      ++check.new_passed;
      const Evaluation before = original_.probe(*near, original_.patience());
      if (before.passed()) continue;
      if (random_.percent(50) && near->input.size() <= max_aimed_bytes) aim = near->input;
      note_mended(*near, before);
    }
    return true;
  }

  // Until it has passed `count` new inputs in all.
  bool passes_search(std::size_t count, Duration time) {
    if (check.new_passed >= count) return true;
    repeats_in_a_row_ = 0;
    std::size_t repeats = 0;
    std::mutex mutex;
    const auto is_repeat = [&](std::string_view input) {
      const std::lock_guard lock(mutex);
      if (repeats_in_a_row_ >= max_repeats_in_a_row) throw NothingNew{};
      if (is_new(input)) return false;
      ++repeats;
      return true;
    };
    Search search(edited_, {.seed = derive_seed(random_.seed(), "search", count),
                            .count = count - check.new_passed,
                            .time = time,
                            .families = task_.families,
                            .jobs = task_.jobs,
                            .avoids = is_repeat,
                            .teachers = {task_.watchers}});
    try {
      while (std::optional<Finding> found = search.next_failure()) {
        if (!found->confirmed && edited_.confirm(found->data).passed()) continue;
        check.defeater = std::move(found->data);
        return false;
      }
      has_more_inputs = !search.inputs().is_exhausted();
    } catch (const NothingNew&) {
      has_more_inputs = false;
    }
    check.new_passed += search.cases_run() - search.cases_doubted() - repeats;
    return true;
  }

  EditCheck check;
  bool has_more_inputs = true;

 private:
  struct NothingNew {};

  bool is_new(std::string_view input) {
    const bool is_first = seen_.insert(std::hash<std::string_view>()(input)).second;
    repeats_in_a_row_ = is_first ? 0 : repeats_in_a_row_ + 1;
    return is_first;
  }

  bool passes_afresh(const CaseData& data) {
    throw_if_interrupted();
    seen_.insert(std::hash<std::string_view>()(data.input));
    if (edited_.confirm(data).passed()) return true;
    check.defeater = data;
    return false;
  }

  bool passes_quickly(const CaseData& data) {
    throw_if_interrupted();
    if (edited_.probe(data, edited_.patience()).passed()) return true;
    const std::optional<InputGuess>& guess = task_.problem.guess;
    return (guess && !guess->is_believed(data)) || passes_afresh(data);
  }

  void note_mended(const CaseData& data, const Evaluation& before) {
    if (check.mended.size() == max_mended || !task_.problem.is_valid(data.input)) return;
    check.mended.emplace_back(data, before);
    if (data.input.size() <= max_aimed_bytes) aims_.push_back(data.input);
  }

  const RepairTask& task_;
  TestedProgram& original_;
  TestedProgram& edited_;
  Random random_;
  Words aims_;
  std::unordered_set<std::size_t> seen_;  // hashes, so that no input counts twice
  std::size_t repeats_in_a_row_ = 0;
};

}  // namespace

EditCheck check_edit(const RepairTask& task, const Trials& trials, TestedProgram& original,
                     TestedProgram& edited, std::uint64_t seed, RepairClock::time_point deadline) {
  EditChecking checking(task, original, edited, seed);
  bool holds = checking.passes_known(trials, deadline);
  if (holds && task.draws_inputs) {
    const Duration left = std::chrono::duration_cast<Duration>(deadline - RepairClock::now());
    const Duration time = std::min(left, std::max<Duration>(task.options.time / 8, 2 * least_search_time));
    holds = time >= least_search_time && checking.passes_aimed(RepairClock::now() + time / 4) &&
            checking.passes_search(inputs_for_an_edit, time * 3 / 4);
    // Slow runs, or a busy machine, must not leave it with a handful.
    if (holds && checking.has_more_inputs)
      holds = checking.passes_search(least_inputs_for_an_edit,
                                     std::chrono::duration_cast<Duration>(deadline - RepairClock::now()));
  }
  checking.check.holds = holds;
  return std::move(checking.check);
}

}  // namespace kaktus
