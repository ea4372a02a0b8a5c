#include "harness/cli/running.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/installation.hpp"
#include "harness/sandbox/gaps.hpp"

namespace kaktus {
namespace {

std::vector<fs::path> all_secrets(const Problem& problem, const std::vector<Solution>& solutions,
                                  std::vector<fs::path> paths) {
  paths.insert(paths.end(), {problem.cases_folder, problem.folder});
  for (const Solution& solution : solutions) paths.push_back(solution.path);
  return paths;
}

}  // namespace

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
