#include "harness/testset/reach.hpp"

#include "harness/judge/workers.hpp"

namespace kaktus {

std::vector<SuspectLine> lines_not_run(const Problem& problem, const std::vector<Case>& cases,
                                       std::size_t jobs, Deadline deadline) {
  Watchers watchers({[&] { return reference_as_specimen(problem); }});
  const WatchedProgram* watched = watchers.program(0);
  if (watched == nullptr) return {};
  const std::vector<Site>& sites = watched->sites();
  std::set<std::size_t> unrun;
  for (std::size_t site = 0; site < sites.size(); ++site) {
    if (sites[site].form == Site::Form::statement) unrun.insert(site);
  }
  std::mutex mutex;
  std::atomic<bool> is_over = false;
  for_each_in_parallel(cases.size(), jobs, [&](std::size_t index) {
    if (is_over) return;
    const Profile profile =
        watched->run(cases[index].load().input, {INT64_MAX, problem.programs.workshop->limits.time});
    const std::lock_guard lock(mutex);
    for (const auto& [site, count] : profile.counts) unrun.erase(site);
    if (!profile.is_whole || std::chrono::steady_clock::now() >= deadline) unrun.clear();
    is_over = unrun.empty();
  });
  std::vector<SuspectLine> lines;
  const Site* outer = nullptr;
  for (const std::size_t site : unrun) {
    if (outer != nullptr && outer->file == sites[site].file && sites[site].end <= outer->end) continue;
    outer = &sites[site];
    SuspectLine line = watched->line_of(*outer);
    if (lines.empty() || lines.back().line != line.line || lines.back().file != line.file)
      lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace kaktus
