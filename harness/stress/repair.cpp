#include "harness/stress/repair.hpp"

#include <sched.h>

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/interrupt.hpp"
#include "harness/base/unicode.hpp"
#include "harness/edits/patch.hpp"
#include "harness/sandbox/cores.hpp"
#include "harness/stress/edit_causes.hpp"
#include "harness/stress/suspect_lines.hpp"

namespace kaktus {
namespace {

constexpr int max_likely_cost = 4;
constexpr int max_plausible_cost = 6;
// Among thousands of far-fetched edits, some pass a handful of inputs by chance.
constexpr std::size_t inputs_for_far_fetched_edits = 10;
constexpr std::size_t max_answers = 4;
constexpr std::size_t max_first_halves = 3;
constexpr std::size_t max_trials_scanned = 3;

// Such as NO or -1. Any other number would be a guess at one input's answer.
Words stock_answers(const Trials& trials) {
  Words answers;
  for (const std::size_t index : trials.failing()) {
    for (const std::string_view whole : split_lines(trials.all()[index].data.answer)) {
      const std::string line(trim(whole));
      const bool is_words = std::ranges::all_of(line, [](char letter) {
        return std::isalpha(static_cast<unsigned char>(letter)) != 0 || contains(" !.,:-", {&letter, 1});
      });
      const bool is_stock = is_among(line, {"-1", "0"}) || (is_words && !line.empty() && line.size() <= 30);
      if (is_stock && answers.size() < max_answers && std::ranges::count(answers, line) == 0)
        answers.push_back(line);
    }
  }
  return answers;
}

class Repairing {
 public:
  Repairing(const RepairTask& task, const Editable& editable)
      : task_(task),
        editable_(editable),
        builder_(task.builder, task.problem.rules.building, *task.built.program, editable, task.built.limits),
        original_(task, *task.built.program),
        trials_(task, builder_, original_.tested),
        sieve_(task, editable, builder_, trials_, original_.tested, started_ + task.options.time),
        whereabouts_(task, editable, builder_, trials_),
        found_{.cause = task.cause} {}

  void search() {
    builder_.set_deadline(started_ + task_.options.time);
    trials_.gather(after_share(10));
    trials_.trace_all(after_share(20));
    const bool has_few_inputs = !task_.draws_inputs && task_.stored.size() < inputs_for_far_fetched_edits;
    edits_ = editable_.edits(has_few_inputs ? max_likely_cost : max_edit_cost, stock_answers(trials_));
    whereabouts_.sort(edits_);
    const bool may_be_memory = task_.crash || task_.failure.verdict == Verdict::runtime_error;
    try_declarations(Edit::Kind::first_value);
    if (may_be_memory) try_declarations(Edit::Kind::size);
    try_held(1, max_likely_cost);
    if (!may_be_memory) try_declarations(Edit::Kind::size);
    try_declarations(Edit::Kind::type);
    try_alone(1, 2, after_share(15));
    match_the_rest();
    try_held(max_likely_cost + 1, max_plausible_cost);
    if (sieve_.best()) return;
    find_partial_edits();
    if (!has_few_inputs && !sieve_.is_late()) try_pairs();
    try_held(max_plausible_cost + 1, max_edit_cost);
    try_alone(1, max_likely_cost, after_share(100));
    if (!sieve_.best()) sieve_.find_partial_edits(trials_.failing().front(), after_share(10));
  }

  // One change can make up for a mistake in another line.
  void find_rivals() {
    if (sieve_.best()) rivals_ = sieve_.rivals_of_best(after_share(4));
  }

  RepairFindings findings(bool interrupted) {
    found_.interrupted = interrupted;
    if (const std::optional<HoldingEdit>& best = sieve_.best()) {
      describe_repair(*best);
      found_.suspect_lines = whereabouts_.lines_of_rivals(rivals_);
      if (task_.cause != nullptr && !bears_out_cause(task_, best->check)) found_.cause = nullptr;
      return found_;
    }
    found_.suspect_lines = whereabouts_.suspect_lines(sieve_.partial_edits());
    found_.notes.push_back(fmt::format(
        "no small change mended it, of {} tried{}{}", sieve_.edits_tried(),
        interrupted        ? " before the interruption"
        : sieve_.is_late() ? " in " + format_duration(task_.options.time) + " (--repair-time allows more)"
                           : "",
        found_.suspect_lines.empty() ? "; no line stands out" : ""));
    return found_;
  }

 private:
  // A share of all the time, from now.
  RepairClock::time_point after_share(int percent) const {
    return std::min(RepairClock::now() + task_.options.time * percent / 100, started_ + task_.options.time);
  }

  std::vector<Edit> edits_where(const std::function<bool(const Edit&)>& is_wanted) const {
    std::vector<Edit> wanted;
    const std::size_t opening = trials_.failing().front();
    for (const Edit& edit : edits_) {
      if (is_wanted(edit) && (trials_.reaches(opening, edit) || edit.cost <= max_likely_cost))
        wanted.push_back(edit);
    }
    return wanted;
  }

  // Likely edits are held even where the first failing input misses them, since they may mend another.
  void try_held(int least_cost, int most_cost) {
    if (sieve_.is_late() || (sieve_.best() && sieve_.best()->edit.cost <= least_cost)) return;
    sieve_.try_held(edits_where([&](const Edit& edit) {
      return least_cost <= edit.cost && edit.cost <= most_cost && builder_.can_hold(edit);
    }));
  }

  void try_alone(int least_cost, int most_cost, RepairClock::time_point until) {
    for (std::size_t index = 0;
         index < edits_.size() && !sieve_.best() && !sieve_.is_late() && RepairClock::now() < until;) {
      std::vector<Edit> some;
      for (; index < edits_.size() && some.size() < task_.jobs; ++index) {
        const Edit& edit = edits_[index];
        if (edit.kind == Edit::Kind::logic && least_cost <= edit.cost && edit.cost <= most_cost &&
            !builder_.can_hold(edit) && tried_alone_.insert(index).second)
          some.push_back(edit);
      }
      sieve_.try_alone(some, until);
    }
  }

  // One build tells whether any declaration is at fault in this way. Only then is each tried by itself.
  void try_declarations(Edit::Kind kind) {
    const auto those = [&](bool sweeping) {
      return edits_where([&](const Edit& edit) {
        return edit.kind == kind && edit.is_sweeping == sweeping && !builder_.can_hold(edit);
      });
    };
    if (sieve_.best() && sieve_.best()->edit.kind != kind) return;
    const bool has_mended = sieve_.try_alone(those(true), after_share(20));
    const bool sweep_cannot_tell = editable_.catalogue()->checks_flow;
    if (has_mended || sweep_cannot_tell) sieve_.try_alone(those(false), after_share(20));
  }

  void find_partial_edits() {
    sieve_.find_partial_edits(trials_.failing().front(), after_share(10));
    std::set<std::size_t> scanned{trials_.failing().front()};
    for (const std::size_t trial : trials_.failing()) {
      const auto mends_it = [&](const PartialEdit& partial) {
        return partial.broken == 0 && partial.mended.contains(trial);
      };
      if (scanned.size() < max_trials_scanned && std::ranges::none_of(sieve_.partial_edits(), mends_it) &&
          scanned.insert(trial).second)
        sieve_.find_partial_edits(trial, after_share(8));
    }
  }

  // The best few, of which no two mend the same failures.
  std::vector<PartialEdit> first_halves() const {
    std::vector<PartialEdit> halves;
    for (const PartialEdit& partial : sieve_.partial_edits()) {
      if (halves.size() < max_first_halves && partial.broken == 0 &&
          std::ranges::count(halves, partial.mended, &PartialEdit::mended) == 0)
        halves.push_back(partial);
    }
    return halves;
  }

  void match_the_rest() {
    if (sieve_.best() || task_.cause != nullptr || !task_.draws_inputs || task_.problem.parts.faults.empty())
      return;
    const std::size_t other_fault = trial_of_another_fault(task_, trials_);
    const std::size_t trial = other_fault == no_index ? trials_.failing().front() : other_fault;
    sieve_.find_partial_edits(trial, after_share(40));
    std::vector<PartialEdit> halves = sieve_.partial_edits();
    std::erase_if(halves, [](const PartialEdit& half) { return half.broken > 0; });
    halves.resize(std::min(halves.size(), max_first_halves));
    for (const PartialEdit& half : halves) {
      std::optional<Program> program =
          sieve_.is_late() ? std::nullopt
                           : builder_.build_alone(half.edit, task_.cold ? Purpose::judge : Purpose::warm);
      if (!program) continue;
      RunningProgram half_mended(task_, std::move(*program));
      const CauseOfTheRest rest = cause_of_the_rest(task_, trials_, half_mended.tested, after_share(25));
      if (rest.fault == nullptr) continue;
      const std::size_t line = editable_.lines_of(half.edit).front();
      if (rest.explains_counterexample) {
        found_.cause = rest.fault;
        found_.notes.push_back(fmt::format("it has a second fault, which a change at line {} mends", line));
      } else {
        found_.notes.push_back(fmt::format("once line {} is changed, what is left looks like {}: {}", line,
                                           rest.fault->name, rest.fault->lesson));
      }
      return;
    }
  }

  void try_pairs() {
    std::vector<Edit> pairs;
    const auto add_pair = [&](const PartialEdit& half, const Edit& other) {
      const auto is_reached = [&](std::size_t trial) {
        return half.mended.contains(trial) || trials_.reaches(trial, other);
      };
      std::optional<Edit> pair = both(half.edit, other);
      if (pair && builder_.can_hold(*pair) && std::ranges::all_of(trials_.failing(), is_reached))
        pairs.push_back(std::move(*pair));
    };
    const std::vector<PartialEdit> halves = first_halves();
    for (const PartialEdit& half : halves) {
      for (const PartialEdit& other : sieve_.partial_edits()) {
        if (other.broken == 0 && other.edit.cost > max_likely_cost &&
            !std::ranges::includes(half.mended, other.mended))
          add_pair(half, other.edit);
      }
      for (const Edit& other : edits_) {
        if (other.cost <= (&half == halves.data() ? max_likely_cost : max_likely_cost - 1))
          add_pair(half, other);
      }
    }
    std::ranges::stable_sort(pairs, {}, &Edit::cost);
    sieve_.try_held(std::move(pairs));
  }

  void describe_repair(const HoldingEdit& best) {
    const SourceFile& file = editable_.sources().files[best.edit.file];
    const std::string after = edited(file.text, best.edit);
    const std::string name = printable_line(file.name);
    const bool has_own_input = std::ranges::none_of(
        task_.stored, [&](const Case& stored) { return stored.load().input == task_.counterexample.input; });
    found_.repair = {
        .file = name,
        .line = editable_.lines_of(best.edit).front(),
        .patch = printable(replace_all(unified_diff(name, file.text, after), "\r\n", "\n")),
        .inputs_passed = best.check.stored_passed + best.check.new_passed + (has_own_input ? 1 : 0),
        .stored_passed = best.check.stored_passed,
        .new_passed = best.check.new_passed};
    const fs::path path = fs::is_directory(task_.path) ? task_.path / file.name : task_.path;
    const std::string saved = fs::is_regular_file(path) ? read_file(path, 8 * mib) : file.text;
    if (saved.find('\0') == std::string::npos)
      found_.saved_patch = unified_diff(file.name, saved, in_saved_bytes(saved, file.text, after));
  }

  RepairClock::time_point started_ = RepairClock::now();
  const RepairTask& task_;
  const Editable& editable_;
  EditBuilder builder_;
  RunningProgram original_;
  Trials trials_;
  Sieve sieve_;
  Whereabouts whereabouts_;
  RepairFindings found_;
  std::vector<Edit> edits_;
  std::vector<Edit> rivals_;
  std::set<std::size_t> tried_alone_;
};

}  // namespace

RepairFindings search_for_repair(const RepairTask& task) {
  const Language& language = *task.built.program.value().language;
  const Editable editable(task.built.sources, language);
  if (!editable.has_an_outline()) {
    return {
        .cause = task.cause,
        .notes = {editable.catalogue() == nullptr
                      ? "no change was tried, since kaktus knows none for " + printable_line(language.title)
                      : fmt::format("no change was tried, since the source has more than {} lines or {}",
                                    max_editable_lines, format_size(max_editable_bytes))}};
  }
  const CorePin pin(::sched_getcpu(), 0);
  Repairing repairing(task, editable);
  try {
    repairing.search();
    repairing.find_rivals();
    return repairing.findings(false);
  } catch (const Interrupted&) {
    return repairing.findings(true);
  } catch (const JudgeError& error) {
    // The counterexample stands, whatever befell the search for its cure.
    RepairFindings found = repairing.findings(false);
    found.notes.push_back("the search for a change ended early: " + printable_line(error.what()));
    return found;
  }
}

void add_repair(const RepairFindings& found, SubmissionResult& result) {
  result.repair = found.repair;
  result.suspect_lines = found.suspect_lines;
  result.notes.insert(result.notes.end(), found.notes.begin(), found.notes.end());
}

}  // namespace kaktus
