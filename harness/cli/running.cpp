#include "harness/cli/running.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/base/unicode.hpp"
#include "harness/sandbox/cores.hpp"
#include "harness/sandbox/gaps.hpp"

namespace kaktus {
namespace {

constexpr std::uint64_t max_jobs = 512;

bool sandbox_is_required(const Arguments& arguments, SandboxMode by_default) {
  const std::optional<std::string> mode = arguments.text("sandbox");
  if (mode && mode != "required" && mode != "best-effort")
    throw UsageError("--sandbox: \"" + *mode + "\" is neither required nor best-effort");
  return mode ? mode == "required" : by_default == SandboxMode::required;
}

std::vector<fs::path> all_secrets(const Problem& problem, const std::vector<Solution>& solutions,
                                  std::vector<fs::path> paths) {
  paths.insert(paths.end(), {problem.cases_folder, problem.folder});
  for (const Solution& solution : solutions) paths.push_back(solution.path);
  return paths;
}

}  // namespace

std::string encoding_of(const Arguments& arguments, const std::string& option) {
  const auto known_encoding = [](const std::string& name) { return decode("", name), name; };
  return arguments.parse(option, known_encoding).value_or("UTF-8");
}

std::size_t jobs_of(const Arguments& arguments) {
  return arguments.parse("jobs", parse_integer, 1U, max_jobs)
      .value_or(std::min<std::size_t>(usable_cores(), max_jobs));
}

Option seed_option(const std::string& help) {
  return {"seed", "N", help};
}

std::optional<std::uint64_t> seed_of(const Arguments& arguments) {
  return arguments.parse("seed", parse_integer, 0U, std::numeric_limits<std::uint64_t>::max());
}

std::vector<const Family*> families_of(const Problem& problem, const Arguments& arguments) {
  std::vector<const Family*> families;
  for (const std::string& name : arguments.texts("family")) {
    if (std::ranges::count(families, &problem.family(name)) == 0) families.push_back(&problem.family(name));
  }
  return families;
}

Option generator_option() {
  return {"generator", "PROGRAM",
          "prints an input, and gets the seed as its argument; 'gen.py 5 {seed}' gives it others"};
}

Option reference_option() {
  return {"reference", "PROGRAM", "a solution that is surely right"};
}

Option validator_option() {
  return {"validator", "PROGRAM", "reads an input, and exits with 0 or 42 if it is legal"};
}

std::vector<Option> with_checking_options(std::vector<Option> own) {
  own.insert(
      own.end(),
      {{"compare", "HOW", "lines, tokens or exact (default: the problem's, or lines)"},
       {"tolerance", "NUMBER", "compare tokens, and numbers within this absolute or relative error"},
       {"checker", "PROGRAM", "decides whether an output is right"},
       {"interactor", "PROGRAM", "talks with the solution, and decides"},
       {"convention", "NAME", "theirs: kattis or testlib (default: testlib if they include testlib.h)"}});
  return own;
}

std::vector<Option> with_running_options(std::vector<Option> own, SandboxMode by_default) {
  own = with_checking_options(std::move(own));
  own.insert(own.end(),
             {{"jobs", "N", "how much to do at once (default: the number of cores)"},
              {"language", "NAME", "the solutions' language, whatever their files are called"},
              {"encoding", "NAME", "the sources' encoding, such as cp949 (default: UTF-8)"},
              {"strict", "", "allow nothing that the original judge would not, such as reading input.txt"},
              {"time-limit", "TIME", "CPU time for a case in every language, such as 2s"},
              {"memory-limit", "SIZE", "memory for a case in every language, such as 256MiB"},
              {"sandbox", "MODE",
               std::string("if the kernel lacks a layer: required stops, best-effort warns (default: ") +
                   (by_default == SandboxMode::required ? "required)" : "best-effort)")}});
  return own;
}

std::string repeated_running_options(const Arguments& arguments) {
  return arguments.repeated({"generator", "reference", "validator", "compare", "tolerance", "checker",
                             "interactor", "convention", "language", "encoding", "strict", "time-limit",
                             "memory-limit"});
}

std::vector<Solution> solutions_at(const std::vector<std::string>& paths, const Call& call) {
  const std::string encoding = encoding_of(call.arguments, "encoding");
  std::vector<Solution> solutions;
  for (const std::string& path : paths) {
    if (::access(path.c_str(), R_OK) != 0) throw_path_errno("read the solution " + path);
    solutions.push_back({path, encoding});
  }
  return solutions;
}

Running::Running(const Call& call, const Problem& problem, const std::vector<Solution>& solutions,
                 std::vector<fs::path> secrets, SandboxMode by_default)
    : site(cache_folder(), all_secrets(problem, solutions, std::move(secrets))),
      builder(site, call.languages) {
  const bool required = sandbox_is_required(call.arguments, by_default);
  for (const Gap& gap : gaps_in(site.sandbox.layers())) {
    if (required) {
      throw JudgeError(
          fmt::format("the sandbox is required, but {} is not available here; {}. To run without it, pass "
                      "--sandbox best-effort",
                      gap.layer, gap.cure));
    }
    tell(fmt::format("warning: {} is not available here, so {}. To have it, {}", gap.layer, gap.effect,
                     gap.cure));
  }
}

Results Running::blank_results(const Problem& problem) const {
  return {.kaktus_version = kaktus_version(),
          .problem = problem.name,
          .sandbox = layer_names(site.sandbox.layers()),
          .strict = problem.building.strict};
}

Exit exit_for(const Results& results) {
  const auto count = [&](Verdict verdict) {
    return static_cast<std::size_t>(
        std::ranges::count(results.submissions, verdict, &SubmissionResult::verdict));
  };
  if (count(Verdict::judge_error) > 0) return Exit::our_failure;
  return count(Verdict::accepted) == results.submissions.size() ? Exit::success : Exit::found_fault;
}

}  // namespace kaktus
