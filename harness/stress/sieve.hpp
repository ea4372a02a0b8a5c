#pragma once

#include "harness/stress/edit_check.hpp"

namespace kaktus {

inline constexpr std::size_t passes_for_each_broken = 5;

// An edit that mends some failures, and breaks hardly any input that passed.
struct PartialEdit {
  Edit edit;
  std::set<std::size_t> mended;  // trials
  std::size_t failing = 0;       // how many failed then
  std::size_t broken = 0;
};

struct HoldingEdit {
  Edit edit;
  EditCheck check;
};

// Tries edits until one holds, and then only those that are smaller.
class Sieve {
 public:
  Sieve(const RepairTask& task, const Editable& editable, EditBuilder& builder, Trials& trials,
        TestedProgram& original, RepairClock::time_point deadline)
      : task_(task),
        editable_(editable),
        builder_(builder),
        trials_(trials),
        original_(original),
        deadline_(deadline) {}

  // Edits that the builder can hold, in the order given.
  void try_held(std::vector<Edit> edits);
  // Each with a build of its own. It returns whether any passed the first failing input.
  bool try_alone(const std::vector<Edit>& edits, RepairClock::time_point until);
  // Among the edits that were held, those that mend this trial and break hardly any.
  void find_partial_edits(std::size_t trial, RepairClock::time_point until);

  // Held edits in other lines than the best one's that pass every trial too, one for each line.
  std::vector<Edit> rivals_of_best(RepairClock::time_point until);

  const std::optional<HoldingEdit>& best() const { return best_; }
  // Those that break nothing come first, and of them those that mend most.
  const std::vector<PartialEdit>& partial_edits() const { return partial_; }
  std::size_t edits_tried() const { return tried_; }
  std::size_t edits_defeated() const { return defeated_; }
  // The last of the time is for checking an edit that was found, or else for weighing partial ones.
  bool is_late() const { return RepairClock::now() >= deadline_ - task_.options.time / 10; }

 private:
  struct Candidate {
    Edit edit;
    HeldEdit held;
    std::size_t failed_trial = no_index;  // known not to mend this one
    bool is_sifted = false;
    bool is_weighed = false;
    bool is_defeated = false;  // in a build of its own
  };

  void sift(std::size_t first, std::size_t end);
  void check(const Edit& edit, std::optional<Program> program);
  bool still_goes_wrong(const Edit& edit) const;
  bool is_worth_trying(const Edit& edit) const { return !best_ || edit.cost < best_->edit.cost; }
  std::optional<PartialEdit> weigh(const Candidate& candidate, RepairClock::time_point until) const;
  Purpose purpose_of_builds() const {
    return task_.cold || !task_.draws_inputs ? Purpose::judge : Purpose::warm;
  }
  void rest();
  void count(std::size_t more);

  const RepairTask& task_;
  const Editable& editable_;
  EditBuilder& builder_;
  Trials& trials_;
  TestedProgram& original_;
  RepairClock::time_point deadline_;
  std::vector<Candidate> candidates_;
  std::vector<PartialEdit> partial_;
  std::optional<HoldingEdit> best_;
  std::size_t tried_ = 0;
  std::size_t defeated_ = 0;
};

}  // namespace kaktus
