#include "harness/testset/holes.hpp"

#include "harness/base/unicode.hpp"
#include "harness/edits/patch.hpp"
#include "harness/judge/workers.hpp"
#include "harness/stress/shrink.hpp"
#include "harness/testset/mutants.hpp"
#include "harness/testset/reach.hpp"
#include "harness/testset/specimens.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_holes_of_a_solution = 5;
// A build that holds edits is not optimised, so larger cases wait for the mutant's own build.
constexpr std::size_t max_held_case_bytes = 300 * kib;
constexpr std::size_t runs_to_shrink_a_hole = 500;
constexpr std::size_t max_wrong_challenges = 3;

class HoleFinder {
 public:
  HoleFinder(const Problem& problem, const std::vector<Case>& by_size, const Specimen& specimen,
             std::size_t jobs)
      : problem_(problem),
        cases_(by_size),
        specimen_(specimen),
        jobs_(jobs),
        mutants_(problem, specimen, jobs) {}

  void find(Challenges& challenges, Duration time, Audit& audit) {
    std::vector<CaseData> small;
    for (const Case& one : cases_) {
      CaseData data = one.load();
      if (data.input.size() > max_held_case_bytes) break;
      (data.input.size() <= max_challenge_bytes ? small : middling_).push_back(std::move(data));
    }
    const std::vector<Mutant> defeated = mutants_.sift(small, challenges, time * 2 / 3);
    const Deadline deadline = std::chrono::steady_clock::now() + time;
    MutantCounts& counts = mutants_.counts;
    if (counts.made == 0) return;
    add_own_hole(challenges.round(0), audit);
    const std::size_t before = audit.holes.size();
    for (const Mutant& mutant : defeated) {
      std::size_t* fate =
          std::chrono::steady_clock::now() < deadline && audit.holes.size() - before < max_holes_of_a_solution
              ? &settle(mutant, audit)
              : nullptr;
      --counts.defeated;
      if (fate != nullptr)
        ++*fate;
      else
        --counts.tried;
    }
    audit.mutants.push_back(counts);
  }

 private:
  bool passes_the_set(const Program& program) const {
    ColdRunner runner(specimen_.builder->host().sandbox, program);
    std::atomic<bool> passes = true;
    for_each_in_parallel(cases_.size(), jobs_, [&](std::size_t index) {
      if (passes && !evaluate(problem_, runner, cases_[index].load(), specimen_.built.limits).passed())
        passes = false;
    });
    return passes;
  }

  // Only two fresh runs that fail alike prove anything.
  std::optional<Hole> failure_of(const Program& program, const CaseData& data) const {
    ColdRunner runner(specimen_.builder->host().sandbox, program);
    const Evaluation run = evaluate(problem_, runner, data, specimen_.built.limits);
    if (run.passed() || evaluate(problem_, runner, data, specimen_.built.limits).verdict != run.verdict)
      return std::nullopt;
    return Hole{.solution = specimen_.name,
                .verdict = run.verdict,
                .input = printable(data.input),
                .expected = printable(data.answer),
                .actual = printable(run.outcome.output.substr(0, max_challenge_bytes))};
  }

  void add_own_hole(const std::vector<CaseData>& challenges, Audit& audit) const {
    const Program& program = specimen_.built.program.value();
    for (std::size_t index = 0, tried = 0; index < challenges.size() && tried < max_wrong_challenges;
         ++index) {
      if (mutants_.challenge(index)) continue;
      ++tried;
      const std::optional<Hole> hole = failure_of(program, challenges[index]);
      if (!hole) continue;
      if (passes_the_set(program)) audit.holes.push_back(*hole);
      return;
    }
  }

  CaseData shrunk(const Mutant& mutant) const {
    CaseData best = mutants_.challenge(mutant.challenge).value().data;
    if (!problem_.parts.shrinker) return best;
    const auto fails = [&](const std::string& input) {
      try {
        const std::optional<MutantTrial> trial = mutants_.trial_of(problem_.answered(input));
        if (!trial || mutants_.passes(mutant, *trial)) return false;
        best = trial->data;
        return true;
      } catch (const OwnProgramFailed&) {
        return false;
      }
    };
    Shrinking(problem_, best.input, fails, {runs_to_shrink_a_hole}).descend();
    return best;
  }

  bool passes_middling(const Mutant& mutant) {
    std::atomic<bool> passes = true;
    for_each_in_parallel(middling_.size(), jobs_, [&](std::size_t index) {
      if (!passes) return;
      const auto& trial =
          middling_trials_.get(std::to_string(index), [&] { return mutants_.trial_of(middling_[index]); });
      if (trial && !mutants_.passes(mutant, *trial)) passes = false;
    });
    return passes;
  }

  // Returns the count that the mutant belongs to.
  std::size_t& settle(const Mutant& mutant, Audit& audit) try {
    MutantCounts& counts = mutants_.counts;
    if (!passes_middling(mutant)) return counts.killed;
    const std::optional<Program> program = mutants_.builder().build_alone(mutant.edit, Purpose::judge);
    std::optional<Hole> hole =
        program ? failure_of(*program, mutants_.challenge(mutant.challenge).value().data) : std::nullopt;
    if (!hole) return counts.undefeated;
    if (!passes_the_set(*program)) return counts.killed;
    if (std::optional<Hole> smaller = failure_of(*program, shrunk(mutant))) hole = std::move(smaller);
    const SourceFile& file = specimen_.built.sources.files[mutant.edit.file];
    hole->file = printable_line(file.name);
    hole->line = mutants_.editable().lines_of(mutant.edit).front();
    hole->patch = printable(
        replace_all(unified_diff(hole->file, file.text, edited(file.text, mutant.edit)), "\r\n", "\n"));
    const auto is_alike = [&](const Hole& other) {
      return other.solution == hole->solution && other.input == hole->input;
    };
    if (std::ranges::none_of(audit.holes, is_alike)) audit.holes.push_back(std::move(*hole));
    return counts.defeated;
  } catch (const OwnProgramFailed&) {
    // The checker fails on its output, which proves nothing.
    return mutants_.counts.undefeated;
  }

  const Problem& problem_;
  const std::vector<Case>& cases_;
  const Specimen& specimen_;
  std::size_t jobs_;
  Mutants mutants_;
  std::vector<CaseData> middling_;
  OncePerKey<std::optional<MutantTrial>> middling_trials_;
};

std::vector<Case> smallest_first(const CaseSet& set) {
  std::multimap<std::size_t, const Case*> by_size;
  for (const Case& one : set.cases) by_size.emplace(one.load().input.size(), &one);
  std::vector<Case> cases;
  for (const auto& [bytes, one] : by_size) cases.push_back(*one);
  return cases;
}

}  // namespace

void find_holes(const Problem& problem, const CaseSet& set, Builder& builder, const HoleOptions& options,
                Audit& audit) {
  using Clock = std::chrono::steady_clock;
  if (problem.checker.interactor || !problem.can_solve() || set.cases.empty()) return;
  // An input that no group allows is no hole.
  const bool has_only_subtasks =
      !problem.recipe.groups.empty() && problem.recipe.groups.size() == problem.recipe.subtasks.size();
  const Problem narrowed = problem.within(has_only_subtasks ? problem.recipe.groups.back().name : "");
  const SearchingWorkshop searching(*narrowed.programs.workshop);
  const std::vector<Case> cases = smallest_first(set);
  options.on_progress("looking for code that no case runs");
  audit.unrun_lines = lines_not_run(narrowed, cases, options.jobs, Clock::now() + options.time / 2);
  const std::vector<Specimen> specimens = narrowed.parts.families.empty()
                                              ? std::vector<Specimen>()
                                              : right_solutions(narrowed, builder, options.jobs);
  if (specimens.empty()) return;
  Challenges challenges(narrowed, specimens.front(), options.jobs, options.time / 2);
  const Duration share = options.time / specimens.size();
  for (const Specimen& specimen : specimens) {
    options.on_progress("trying mutants of " + specimen.name);
    HoleFinder(narrowed, cases, specimen, options.jobs).find(challenges, share, audit);
  }
}

}  // namespace kaktus
