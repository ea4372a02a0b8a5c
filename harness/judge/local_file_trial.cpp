#include "harness/judge/local_file_trial.hpp"

#include <algorithm>
#include <set>

#include "harness/judge/evaluate.hpp"

namespace kaktus {
namespace {

using Files = std::vector<LocalFile>;

struct Trial {
  Files files;
  std::size_t passed = 0;
  Words outputs;

  // A program that gets no input may still print a constant that is right once.
  bool is_more_than_luck() const {
    return passed == outputs.size() || (passed > 0 && std::set(outputs.begin(), outputs.end()).size() > 1);
  }
};

Files with_outputs_discarded(Files files) {
  for (LocalFile& file : files) {
    if (file.use == LocalFile::Use::output) file.use = LocalFile::Use::log;
  }
  return files;
}

}  // namespace

void settle_local_files(const Problem& problem, Sandbox& sandbox, Program& program, const RunLimits& limits,
                        const std::vector<CaseData>& known_cases) {
  const fs::path& folder = program.folder->path();
  const auto trial_of = [&](const Files& files) {
    Trial trial{files};
    ColdRunner runner(sandbox, program);
    link_local_files(folder, files);
    for (const CaseData& data : known_cases) {
      Evaluation run = evaluate(problem, runner, data, limits);
      trial.passed += run.passed() ? 1U : 0U;
      const bool ran_away = run.outcome.was_stopped;
      trial.outputs.push_back(ran_away ? "" : std::move(run.outcome.output));
      if (ran_away) break;
    }
    unlink_local_files(folder, files);
    return trial;
  };

  // From the most that is allowed to the least, which wins a tie.
  const Files all = program.local_files;
  Trial best = trial_of(all);
  std::vector<Files> lesser{{}};
  if (std::ranges::count(all, LocalFile::Use::output, &LocalFile::use) > 0)
    lesser.insert(lesser.begin(), with_outputs_discarded(all));
  for (const Files& files : lesser) {
    Trial trial = trial_of(files);
    // With one known answer, a tie may be that luck too.
    const bool is_as_good = known_cases.size() > 1 ? trial.passed >= best.passed : trial.passed > best.passed;
    if (is_as_good && trial.is_more_than_luck()) best = std::move(trial);
  }
  program.local_files = std::move(best.files);
  link_local_files(folder, program.local_files);
}

}  // namespace kaktus
