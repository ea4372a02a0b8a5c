#include "harness/cli/command.hpp"

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/guessing.hpp"
#include "harness/cli/options.hpp"
#include "harness/cli/reporting.hpp"
#include "harness/cli/user_config.hpp"
#include "harness/judge/judge.hpp"
#include "harness/package/case_folder.hpp"
#include "harness/package/kattis_limits.hpp"
#include "harness/package/load.hpp"
#include "harness/package/programs.hpp"
#include "harness/package/testcase_ac.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/verify.hpp"

namespace kaktus {

namespace {

LoosePrograms loose_programs(const Arguments& arguments) {
  arguments.forbid_together("checker", {"compare", "tolerance"});
  arguments.forbid_together("interactor", {"compare", "tolerance"});
  LoosePrograms loose{arguments.text("generator"),
                      arguments.text("reference"),
                      arguments.text("validator"),
                      arguments.text("checker"),
                      arguments.text("interactor"),
                      arguments.parse("convention", convention_named),
                      arguments.parse("compare", comparison_named)};
  if (loose.convention && !loose.checker && !loose.interactor)
    throw UsageError("--convention is that of a --checker or an --interactor; name one");
  if (const auto tolerance = arguments.parse("tolerance", parse_number, 0, 1e18)) {
    if (arguments.text("compare").value_or("tokens") != "tokens")
      throw UsageError("--tolerance compares by tokens; leave --compare out");
    loose.comparison = {.by = Comparison::By::tokens, .absolute = tolerance, .relative = tolerance};
  }
  return loose;
}

CaseSet own_cases(const Problem& problem, const Arguments& arguments, const std::vector<fs::path>& left_out) {
  if (problem.package.load_cases) return problem.package.load_cases();
  const bool can_make = problem.can_generate() && problem.can_solve();
  if (!problem.recipe.fixed.empty() && !holds_cases(problem.files.cases, left_out)) {
    if (can_make) return set_from_recipe(problem, jobs_of(arguments));
    CaseSet set{.cases = problem.fixed_cases()};
    problem.require(!set.cases.empty(), "reference solution");
    set.has_only_samples = std::ranges::all_of(set.cases, &Case::is_sample);
    return set;
  }
  if (!can_make || holds_cases(problem.files.cases, left_out))
    return load_cases(problem.files.cases, problem.recipe.groups, left_out);
  problem.require_generator();
  tell(fmt::format("{} stores no cases, so they are made now; `kaktus gen {} --out {}` stores them",
                   problem.name, shell_quoted(arguments.operands().front()),
                   shell_quoted(problem.files.cases.native())));
  return set_from_recipe(problem, jobs_of(arguments));
}

}  // namespace

Problem Call::problem() const {
  const Words& operands = arguments.operands();
  const UserConfig config = load_user_config();
  Problem problem = load_problem(place_in_archive(operands.front(), config.archive), built_ins, languages,
                                 {operands.begin() + 1, operands.end()});
  if (const auto library = arguments.parse("include", folder_named, fs::path()))
    problem.add_library(*library);
  for (const fs::path& library : config.libraries) problem.add_library(library);
  use_loose_programs(loose_programs(arguments), problem);
  if (const auto time = arguments.parse("time-limit", parse_duration)) {
    problem.rules.set_time_limit(*time);
    problem.package.infer_time_limit = nullptr;
  }
  if (const auto memory = arguments.parse("memory-limit", parse_size))
    problem.rules.set_memory_limit(*memory);
  const auto known_name = [&](const std::string& name) { return language_named(languages, name).name; };
  problem.rules.building.language = arguments.parse("language", known_name).value_or("");
  problem.rules.building.strict = arguments.has("strict");
  if (problem.rules.building.strict && !problem.package.named_files.empty())
    throw UsageError("--strict supplies no files, but " + problem.package.named_files + "; leave it out");
  return problem;
}

Problem Call::timed_problem() const {
  Problem timed = problem();
  if (!timed.package.infer_time_limit) return timed;
  // The options are for the caller's solutions, and not for the package's.
  const BuildOptions asked = timed.rules.building;
  timed.rules.building.language.clear();
  timed.rules.building.strict = false;
  tell(settle_time_limit(timed, jobs_of(arguments)));
  timed.rules.building = asked;
  return timed;
}

CaseSet Call::cases(const Problem& problem, const std::vector<fs::path>& left_out) const {
  const auto folder = arguments.text("cases");
  CaseSet set = folder ? load_cases(*folder, {}, left_out) : own_cases(problem, arguments, left_out);
  if (folder && problem.can_solve() && !set.made_for.empty() && set.made_for != problem.name) {
    set.warnings.push_back(*folder + " was generated for " + set.made_for + ", not for " + problem.name);
  }
  const auto is_alike = [](const Group& one, const Group& other) {
    return std::tie(one.name, one.points, one.by_case, one.includes) ==
           std::tie(other.name, other.points, other.by_case, other.includes);
  };
  if (folder && set.made_for == problem.name && !set.groups.empty() &&
      !std::ranges::equal(set.groups, problem.recipe.groups, is_alike)) {
    set.warnings.push_back(
        "the groups and points of " + *folder +
        " count, and they are no longer those of the problem's file; run `kaktus gen` on it to take those");
  }
  for (const std::string& warning : set.warnings) tell("warning: " + warning);
  return set;
}

std::string Call::verify(const Problem& problem, CaseSet& set) const {
  if (const auto guessed = std::ranges::find_if(set.cases, is_guessed); guessed != set.cases.end()) {
    throw UsageError(
        fmt::format("the case {} was guessed from samples, so it may be illegal; remove it, or check it "
                    "against the statement "
                    "and give it another name",
                    printable_line(guessed->name)));
  }
  const std::size_t jobs = jobs_of(arguments);
  tidy_inputs(problem, set, jobs);
  std::string hash = hash_of(set, jobs);
  if (const auto warning =
          verify_set(problem, set, hash, {jobs, cache_folder(), may_print_secrets(arguments)})) {
    tell("warning: " + *warning);
    set.warnings.push_back(*warning);
  }
  return hash;
}

}  // namespace kaktus
