#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/progress.hpp"
#include "harness/cli/running.hpp"
#include "harness/testset/check.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/set_writer.hpp"

namespace kaktus {
namespace {

constexpr std::size_t default_count = 20;
constexpr std::size_t listed_mismatches = 50;

Exit check(const Problem& problem, const fs::path& folder, const Arguments& arguments) {
  arguments.forbid_together("check", {"seed", "family", "count", "against"});
  const SetCheck found = check_set(problem, folder, jobs_of(arguments));
  const std::string name = printable_line(folder.native());
  if (found.mismatches.empty()) {
    print(fmt::format("{} is what its manifest makes: {}\n", name, counted(found.cases, "case")));
    return Exit::success;
  }
  print(fmt::format("{} is not what its manifest makes:\n{}\n", name,
                    first_lines(join(found.mismatches, "\n"), listed_mismatches)));
  return Exit::found_fault;
}

std::vector<const Family*> chosen_families(const Problem& problem, const Arguments& arguments) {
  problem.require(!problem.parts.families.empty(), "generator");
  std::vector<const Family*> families;
  for (const std::string& name : arguments.texts("family")) {
    if (std::ranges::count(families, &problem.family(name)) == 0) families.push_back(&problem.family(name));
  }
  if (!families.empty()) return families;
  for (const Family& family : problem.parts.families) families.push_back(&family);
  return families;
}

Exit run_gen(const Call& call) {
  const Arguments& arguments = call.arguments;
  const Problem problem = call.problem();
  const auto folder = arguments.text("out");
  if (!folder) throw UsageError("name the folder with --out DIR");
  problem.require(static_cast<bool>(problem.parts.solve), "reference solution");
  if (arguments.has("check")) return check(problem, *folder, arguments);

  const std::vector<const Family*> families = chosen_families(problem, arguments);
  const std::uint64_t seed = seed_of(arguments).value_or(problem.seed);
  const std::size_t jobs = jobs_of(arguments);
  const auto count = arguments.parse("count", parse_integer, 1U, max_set_files / 4);
  const bool follows_recipe = !count && !arguments.has("family") && !problem.groups.empty();

  SetWriter writer(*folder, {problem.name, seed, follows_recipe ? problem.groups : std::vector<Group>()});
  std::size_t cases = 0;
  std::size_t bytes = 0;
  {
    Progress progress("generating");
    const CaseSink sink = [&](const GeneratedCase& made) {
      writer.add(made.name, made.origin, made.data);
      bytes += made.data.input.size() + made.data.answer.size();
      progress.update([&, number = ++cases] { return "generated " + counted(number, "case"); });
    };
    if (follows_recipe) {
      generate_recipe(problem, seed, jobs, sink);
    } else {
      generate_from(problem, families, count.value_or(default_count), seed, jobs, sink);
    }
  }
  for (const fs::path& kept : writer.commit())
    tell("a file of the old set had been edited, and is kept as " + kept.string());
  print(fmt::format("wrote {} ({}) from seed {} to {}\n", counted(cases, "case"), format_size(bytes), seed,
                    printable_line(*folder)));
  return Exit::success;
}

}  // namespace

Subcommand gen_command() {
  return {.name = "gen",
          .operands = "PROBLEM --out DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "Write test data, as .in and .ans files with a manifest",
          .example = "kaktus gen flood --out private --seed 2718",
          .options = {{"out", "DIR",
                       "where to write; a set that gen wrote there is replaced, and other files stay"},
                      seed_option("another seed gives another set (default: the problem's)"),
                      {"family", "NAME", "draw from this family in place of the recipe; may be repeated",
                       Option::Takes::repeats},
                      {"count", "N", "how many cases, in place of the recipe (default with --family: 20)"},
                      {"check", "", "write nothing, and check that DIR is what its manifest makes"},
                      jobs_option()},
          .run = run_gen};
}

}  // namespace kaktus
