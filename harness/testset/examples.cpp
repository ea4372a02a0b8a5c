#include "harness/testset/examples.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/testset/promises.hpp"

namespace kaktus {
namespace {

const std::map<std::string, std::optional<Verdict>> promises{
    {"accepted", Verdict::accepted},
    {"wrong_answer", Verdict::wrong_answer},
    {"time_limit_exceeded", Verdict::time_limit},
    {"memory_limit_exceeded", Verdict::memory_limit},
    {"output_limit_exceeded", Verdict::output_limit},
    {"run_time_error", Verdict::runtime_error},
    {"wrong_by_coincidence", std::nullopt},
    {"partially_accepted", std::nullopt},
};

std::size_t programs_in(const Solution& folder, const std::vector<Language>& languages) {
  const Sources submission = read_sources(folder.path, languages, folder.encoding);
  return static_cast<std::size_t>(
      std::ranges::count(starts_in(submission, languages, {}), false, &Start::may_be_helper));
}

}  // namespace

std::vector<Example> examples_of(const Problem& problem) {
  const fs::path root = problem.files.examples;
  std::vector<Example> examples;
  for (const fs::path& folder : sorted_entries(root)) {
    if (!fs::is_directory(folder)) continue;
    const auto promise = promises.find(folder.filename());
    if (promise == promises.end() && problem.package.dialect == Dialect::kaktus) {
      Words names;
      for (const auto& [name, verdict] : promises) names.push_back(name);
      throw UsageError(
          fmt::format("{} promises no verdict; name it one of: {}", folder.string(), join(names, ", ")));
    }
    for (const fs::path& path : sorted_entries(folder)) {
      examples.push_back({.solution = {.path = path, .links = Links::follow},
                          .name = folder.filename() / path.filename(),
                          .promised = promise == promises.end() ? std::nullopt : promise->second,
                          .is_partial = folder.filename() == "partially_accepted",
                          .why_skipped = why_unknown(path, problem.programs.workshop->languages())});
    }
  }
  if (problem.package.dialect != Dialect::kaktus) add_promises(problem, examples);
  for (const auto& [path, folder, why_skipped] : problem.files.listed_examples) {
    examples.push_back({.solution = {path},
                        .name = folder / path.filename(),
                        .promised = promises.contains(folder) ? promises.at(folder) : std::nullopt,
                        .why_skipped = why_skipped,
                        .must_fail = folder == "rejected"});
  }
  return examples;
}

std::vector<Solution> solutions_under(const Solution& path, const std::vector<Language>& languages) {
  if (!fs::is_directory(path.path) || programs_in(path, languages) <= 1) return {path};
  std::vector<Solution> solutions;
  for (const fs::path& entry : sorted_entries(path.path)) {
    const Solution inner{entry, path.encoding};
    if (fs::is_symlink(entry) || programs_in(inner, languages) == 0) continue;
    for (Solution& found : solutions_under(inner, languages)) solutions.push_back(std::move(found));
  }
  return solutions;
}

std::string why_unknown(const fs::path& program, const std::vector<Language>& languages) {
  const Sources source = read_sources(program, languages, "UTF-8", Links::follow);
  if (candidate_languages(source, languages, false).empty()) return "kaktus does not know its language";
  std::string_view text = source.files.front().text;
  return text.starts_with("#!") && contains(take_line(text), "python2") ? "it is Python 2" : "";
}

}  // namespace kaktus
