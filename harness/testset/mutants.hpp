#pragma once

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

// It passes the small cases, and fails a challenge.
struct DefeatedMutant {
  Edit edit;
  HeldEdit held;
  std::size_t challenge = 0;
};

// The small changes of one right solution, tried on cases in warm runs.
class Mutants {
 public:
  Mutants(const Problem& problem, const Specimen& specimen, std::size_t jobs);

  // Tries the likeliest first, on `cases` and, if one passes those, on `challenges`. The runs that `time`
  // allows are counted, so that results repeat; the clock only cuts a slow machine short.
  std::vector<DefeatedMutant> sift(const std::vector<CaseData>& cases,
                                   const std::vector<CaseData>& challenges, Duration time);
  // Nothing where the solution itself fails there.
  std::optional<MutantTrial> trial_of(const CaseData& data) const;
  bool passes(const DefeatedMutant& mutant, const MutantTrial& trial) const;
  bool is_defeated_by(const DefeatedMutant& mutant, std::size_t challenge) const;

  const Editable& editable() const { return editable_; }
  const EditBuilder& builder() const { return builder_; }
  const std::optional<MutantTrial>& challenge(std::size_t index) const { return challenges_[index]; }
  MutantCounts counts;

 private:
  enum class Fate { unbuilt, killed, undefeated, defeated };

  std::vector<std::optional<MutantTrial>> trials_of(const std::vector<CaseData>& inputs) const;
  std::vector<Edit> edits_to_try() const;
  std::size_t cost_of_a_run() const;
  bool reaches(const Edit& edit, const MutantTrial& trial) const;
  Evaluation run(const HeldEdit& held, const MutantTrial& trial) const;
  Fate fate_of(DefeatedMutant& mutant, std::size_t& cost) const;

  const Problem& problem_;
  const Specimen& specimen_;
  std::size_t jobs_;
  Editable editable_;
  EditBuilder builder_;
  std::optional<HeldEdit> tracer_;
  std::vector<std::optional<MutantTrial>> cases_;
  std::vector<std::optional<MutantTrial>> challenges_;
};

}  // namespace kaktus
