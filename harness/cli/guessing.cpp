#include "harness/cli/guessing.hpp"

#include "harness/base/text.hpp"
#include "harness/cli/progress.hpp"
#include "harness/guess/reference.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/problem/own_parts.hpp"

namespace kaktus {

bool is_guessed(const Case& stored) {
  return last_part_of(stored.name).starts_with(mark_of_a_guess);
}

std::vector<Case> stored_cases(const Problem& problem) {
  if (!problem.recipe.fixed.empty()) return problem.fixed_cases();
  try {
    if (problem.package.load_cases) return problem.package.load_cases().cases;
    if (!fs::is_directory(problem.files.cases)) return {};
    CaseSet set = find_cases(problem.files.cases, {}, HalfCases::are_warnings);
    for (const std::string& warning : set.warnings) tell("note: " + warning);
    // A search would take one for certain, and guess from it.
    std::erase_if(set.cases, is_guessed);
    return std::move(set.cases);
  } catch (const UsageError& error) {
    tell(std::string("note: no stored case is run, since ") + error.what());
    return {};
  }
}

std::optional<Guessed> guess_from(const Problem& problem, const std::vector<CaseData>& samples) {
  const Progress progress("guessing the input from the samples");
  return guess_input(samples,
                     problem.programs.reference ? std::optional(as_witness(problem, samples)) : std::nullopt);
}

std::string advice_where_nothing_fits(const Problem& problem) {
  return std::string("no description was found that fits these samples") +
         (problem.programs.reference ? " and gives inputs that the reference takes" : "") +
         ". Check that each sample is a whole input, as plain text. The shortest way on is a program that "
         "prints one small random input, named with --generator; or a few lines that describe the input, as "
         "`kaktus new` shows";
}

void guess_for_search(Problem& problem, const std::vector<Case>& stored, const Arguments& arguments) {
  const bool has_fixed_cases = !problem.recipe.fixed.empty();
  problem.programs.workshop->keeps_warm = !arguments.has("cold");
  const std::vector<CaseData> samples = samples_among(stored);
  if (samples.empty() && has_fixed_cases) return;
  if (samples.empty()) {
    throw UsageError(
        "the problem " + problem.name +
        " has no generator, and no sample of up to 16 KiB to guess its input from; save a sample as "
        "1.in and its answer as 1.ans, or name a program with --generator");
  }
  if (const auto fault = problem.programs.reference ? fault_on_samples(problem, samples) : std::nullopt)
    throw JudgeError(*fault);
  std::optional<Guessed> guessed = guess_from(problem, samples);
  if (!guessed && has_fixed_cases) return;
  if (!guessed) throw UsageError(advice_where_nothing_fits(problem));
  problem.guess = std::move(guessed->guess);
  ProblemParts& parts = problem.parts;
  if (problem.programs.validators.empty()) {
    guessed->parts.faults = std::move(parts.faults);
    parts = std::move(guessed->parts);
    return;
  }
  // A validator knows better what is legal, and shrinks by that.
  parts.families = std::move(guessed->parts.families);
  parts.search_families = std::move(guessed->parts.search_families);
  for (const Validator& validator : problem.programs.validators) {
    for (Family& family : parts.families) draw_until_valid(family, validator);
  }
}

}  // namespace kaktus
