#include "harness/testset/examples.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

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
};

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry);
  }
  std::ranges::sort(
      entries, [](const fs::path& a, const fs::path& b) { return natural_less(a.native(), b.native()); });
  return entries;
}

std::size_t programs_in(const Solution& folder, const std::vector<Language>& languages) {
  const Submission submission = read_submission(folder.path, languages, folder.encoding);
  std::size_t programs = 0;
  for (const Language& language : languages) {
    if (has_file(submission, language.extensions))
      programs += lay_out(submission, language, {}, false).programs;
  }
  return programs;
}

}  // namespace

std::vector<Example> examples_of(const Problem& problem) {
  const fs::path root = problem.cases_folder / "submissions";
  std::vector<Example> examples;
  if (!fs::is_directory(root)) return examples;
  for (const fs::path& folder : entries_of(root)) {
    if (!fs::is_directory(folder)) continue;
    const auto promise = promises.find(folder.filename());
    if (promise == promises.end()) {
      Words names;
      for (const auto& [name, verdict] : promises) names.push_back(name);
      throw UsageError(
          fmt::format("{} promises no verdict; name it one of: {}", folder.string(), join(names, ", ")));
    }
    for (const fs::path& path : entries_of(folder))
      examples.push_back({{path}, folder.filename() / path.filename(), promise->second});
  }
  return examples;
}

std::vector<Solution> solutions_under(const Solution& path, const std::vector<Language>& languages) {
  if (!fs::is_directory(path.path) || programs_in(path, languages) <= 1) return {path};
  std::vector<Solution> solutions;
  for (const fs::path& entry : entries_of(path.path)) {
    const Solution inner{entry, path.encoding};
    if (fs::is_symlink(entry) || programs_in(inner, languages) == 0) continue;
    for (Solution& found : solutions_under(inner, languages)) solutions.push_back(std::move(found));
  }
  return solutions;
}

}  // namespace kaktus
