#pragma once

#include <atomic>

#include "harness/edits/edit_builder.hpp"
#include "harness/judge/evaluate.hpp"
#include "harness/results/audit.hpp"
#include "harness/testset/challenges.hpp"

namespace kaktus {

// An input, with what the right solution does on it.
struct MutantTrial {
  CaseData data;
  Trace trace;
  Effort effort;
};

struct Mutant {
  Edit edit;
  HeldEdit held;
  std::size_t challenge = 0;  // the first that it has not passed
};

// The small changes of one right solution, tried on cases in warm runs.
class Mutants {
 public:
  Mutants(const Problem& problem, const Specimen& specimen, std::size_t jobs);

  // Tries the likeliest first, on `cases` and then on the first challenges. What is left of the budget goes
  // to later rounds. The runs that `time` allows are counted, so that results repeat; the clock only cuts a
  // slow machine short.
  std::vector<Mutant> sift(const std::vector<CaseData>& cases, Challenges& challenges, Duration time);
  // Nothing where the solution itself fails there.
  std::optional<MutantTrial> trial_of(const CaseData& data) const;
  bool passes(const Mutant& mutant, const MutantTrial& trial) const;
  bool is_defeated_by(const Mutant& mutant, std::size_t challenge) const;

  const Editable& editable() const { return editable_; }
  const EditBuilder& builder() const { return builder_; }
  const std::optional<MutantTrial>& challenge(std::size_t index) const { return challenges_[index]; }
  MutantCounts counts;

 private:
  enum class Fate { killed, undefeated, too_slow_to_tell, defeated };

  std::vector<std::optional<MutantTrial>> trials_of(const std::vector<CaseData>& inputs) const;
  std::vector<Edit> edits_to_try() const;
  std::size_t cost_of_a_run() const;
  bool reaches(const Edit& edit, const MutantTrial& trial) const;
  Evaluation evaluate_quickly(Runner& runner, const CaseData& data) const;
  Evaluation run(const HeldEdit& held, const MutantTrial& trial) const;
  Fate fate_of(Mutant& mutant);
  bool is_spent() const;
  // Those that stay undefeated are returned.
  std::vector<Mutant> settle(std::vector<Mutant> mutants);
  std::vector<Mutant> try_new_mutants(Duration time);

  const Problem& problem_;
  const Specimen& specimen_;
  std::size_t jobs_;
  Editable editable_;
  EditBuilder builder_;
  std::optional<HeldEdit> tracer_;
  std::vector<std::optional<MutantTrial>> cases_;
  std::vector<std::optional<MutantTrial>> challenges_;
  std::vector<Mutant> defeated_;
  std::size_t allowed_runs_ = 0;
  std::atomic<std::size_t> runs_ = 0;
  Deadline deadline_ = Deadline::max();
};

}  // namespace kaktus
