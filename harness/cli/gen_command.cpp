#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/cli/progress.hpp"
#include "harness/cli/running.hpp"
#include "harness/report/style.hpp"
#include "harness/stress/stress.hpp"
#include "harness/testset/additions.hpp"
#include "harness/testset/against.hpp"
#include "harness/testset/check.hpp"
#include "harness/testset/examples.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/set_writer.hpp"
#include "harness/testset/strengthen.hpp"

namespace kaktus {
namespace {

constexpr std::size_t default_count = 20;
constexpr std::size_t listed_mismatches = 50;

Exit check(const Problem& problem, const fs::path& folder, const Arguments& arguments) {
  arguments.forbid_together("check", {"seed", "family", "count", "against", "strengthen"});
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

using Generate = std::function<void(const CaseSink&)>;

std::vector<Solution> wrong_solutions(const Call& call) {
  std::vector<Solution> wrong;
  for (const Solution& named : solutions_at(call.arguments.texts("against"), call)) {
    for (Solution& solution : solutions_under(named, call.languages)) wrong.push_back(std::move(solution));
  }
  return wrong;
}

// What the searches of --strengthen and --against did.
struct Searched {
  std::string additions;
  std::vector<Defeat> defeats;
};

std::string strengthen_for(Duration time, const Call& call, const Problem& problem,
                           const ManifestHeader& header, Builder& builder,
                           std::vector<GeneratedCase>& cases) {
  Progress progress("strengthening");
  const auto on_progress = [&](const std::string& status) { progress.update([&] { return status; }); };
  const std::size_t before = cases.size();
  // Another call on the same folder draws other inputs.
  strengthen(problem, builder, header.groups,
             {time, derive_seed(header.seed, "strengthen", before), jobs_of(call.arguments), on_progress},
             cases);
  std::vector<Words> rows;
  for (const GeneratedCase& made : std::span(cases).subspan(before))
    rows.push_back({printable_line(made.name), format_size(made.data.input.size()), made.origin.purpose});
  return rows.empty()
             ? "--strengthen found nothing to add\n"
             : fmt::format("--strengthen added {}:\n{}", counted(rows.size(), "case"), table(rows, "  "));
}

// The whole set is held in memory here, since programs run on it before it is written.
Searched generate_and_search(const Call& call, const Problem& problem, const ManifestHeader& header,
                             const std::vector<Solution>& wrong, const Generate& generate,
                             const CaseSink& sink) {
  const Arguments& arguments = call.arguments;
  const std::optional<Duration> strengthening = arguments.parse("strengthen", parse_duration);
  const SearchOptions search{.seed = derive_seed(header.seed, "against", 0),
                             .time = arguments.parse("time", parse_duration).value_or(default_search_time),
                             .jobs = jobs_of(arguments)};
  std::vector<GeneratedCase> cases;
  generate([&](const GeneratedCase& made) { cases.push_back(made); });

  Running running(call, problem, wrong, {*arguments.text("out")});
  Searched searched;
  if (strengthening)
    searched.additions = strengthen_for(*strengthening, call, problem, header, running.builder, cases);
  for (const Solution& solution : wrong) {
    const Progress progress("trying to defeat " + solution.path.string());
    searched.defeats.push_back(defeat(problem, running.builder, solution, search, header.groups, cases));
  }
  for (const GeneratedCase& made : cases) sink(made);
  return searched;
}

Exit write_set(const Call& call, const Problem& problem, const ManifestHeader& header,
               const Generate& generate_new) {
  const std::string folder = *call.arguments.text("out");
  const std::vector<Solution> wrong = wrong_solutions(call);
  SetWriter writer(folder, header);
  Words dropped;
  const std::vector<GeneratedCase> added =
      carried_over(problem, folder, writer.added_to_old_set(), header.groups, dropped);
  std::vector<GeneratedCase> by_hand;
  for (const std::string& name : writer.inputs_by_hand())
    by_hand.push_back(case_by_hand(problem, header.groups, folder, name));
  const Generate generate = [&](const CaseSink& sink) {
    generate_new(sink);
    std::ranges::for_each(by_hand, sink);
    std::ranges::for_each(added, sink);
  };
  std::size_t cases = 0;
  std::size_t bytes = 0;
  Searched searched;
  {
    Progress progress("generating");
    const CaseSink sink = [&](const GeneratedCase& made) {
      writer.add(made.name, made.origin, made.data);
      bytes += made.data.input.size() + made.data.answer.size();
      progress.update([&, number = ++cases] { return "generated " + counted(number, "case"); });
    };
    if (call.arguments.has("against") || call.arguments.has("strengthen")) {
      searched = generate_and_search(call, problem, header, wrong, generate, sink);
    } else {
      generate(sink);
    }
  }
  for (const GeneratedCase& made : by_hand) {
    if (!header.groups.empty() && made.name.starts_with("secret/") &&
        group_of(made.name, header.groups).empty())
      tell("warning: " + printable_line(made.name) + " lies in no group's folder, so it carries no points");
  }
  for (const std::string& name : dropped)
    tell(name + " of the old set is no longer a valid input, and is left out");
  for (const fs::path& kept : writer.commit())
    tell("a file of the old set had been edited, and is kept as " + kept.string());
  print(fmt::format("wrote {} ({}) from seed {} to {}\n", counted(cases, "case"), format_size(bytes),
                    header.seed, printable_line(folder)));
  if (!by_hand.empty())
    print(
        fmt::format("{} of them {} written by hand\n", by_hand.size(), by_hand.size() == 1 ? "was" : "were"));
  print(searched.additions);
  for (const Defeat& tried : searched.defeats) {
    print(fmt::format("{} {}: {}\n", tried.defeated ? "defeated" : "could not defeat", tried.solution,
                      tried.how));
  }
  return std::ranges::all_of(searched.defeats, &Defeat::defeated) ? Exit::success : Exit::found_fault;
}

Exit run_gen(const Call& call) {
  const Arguments& arguments = call.arguments;
  const Problem problem =
      arguments.has("against") || arguments.has("strengthen") ? call.timed_problem() : call.problem();
  if (!arguments.has("out")) throw UsageError("name the folder with --out DIR");
  problem.require_generator();
  if (arguments.has("check")) return check(problem, *arguments.text("out"), arguments);

  const std::uint64_t seed = seed_of(arguments).value_or(seed_for_set_in(*arguments.text("out"), problem));
  const std::size_t jobs = jobs_of(arguments);
  const auto count = arguments.parse("count", parse_integer, 1U, max_set_files / 4);
  std::vector<const Family*> families = families_of(problem, arguments);
  if (!count && families.empty()) {
    return write_set(call, problem, {problem.name, seed, problem.recipe.groups},
                     [&](const CaseSink& sink) { generate_recipe(problem, seed, jobs, sink); });
  }
  if (families.empty()) {
    for (const Family& family : problem.parts.families) families.push_back(&family);
  }
  return write_set(call, problem, {problem.name, seed}, [&](const CaseSink& sink) {
    generate_from(problem, families, count.value_or(default_count), seed, jobs, sink);
  });
}

}  // namespace

Subcommand gen_command() {
  return {.name = "gen",
          .operands = "PROBLEM --out DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "Write test data, as .in and .ans files with a manifest",
          .example = "kaktus gen flood --out private",
          .options = with_running_options(
              {{"out", "DIR", "where to write; a set that gen wrote there is replaced, and other files stay"},
               {"seed", "N",
                "another seed gives another set (default: that of the set in DIR; else the problem's, or a "
                "fresh one for a built-in problem)"},
               {"family", "NAME", "draw from this family in place of the recipe; may be repeated",
                Option::Takes::repeats},
               {"count", "N", "how many cases, in place of the recipe (default with --family: 20)"},
               {"check", "", "write nothing, and check that DIR is what its manifest makes"},
               {"strengthen", "TIME",
                "search about this long for inputs that kill mutants, reach more code and take most work"},
               {"against", "PATH...",
                "wrong solutions, or folders of them, for which to add inputs that defeat them",
                Option::Takes::many},
               {"time", "TIME", "how long to search against each of them (default: 10s)"},
               generator_option(),
               reference_option(),
               validator_option()}),
          .run = run_gen};
}

}  // namespace kaktus
