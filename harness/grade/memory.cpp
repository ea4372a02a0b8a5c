#include "harness/grade/memory.hpp"

#include "harness/base/error.hpp"
#include "harness/results/json.hpp"

namespace kaktus {
namespace {

constexpr const char* file_name = "results.json";

}  // namespace

ResultMemory::ResultMemory(const fs::path& cache_root, const Workspace& workspace)
    : cache_(cache_root.empty() ? fs::path() : cache_root / "results"), workspace_(workspace) {}

std::optional<SubmissionResult> ResultMemory::recall(const std::string& key) const {
  const auto folder = workspace_.make_folder();
  if (key.empty() || !cache_.restore(key, folder->path())) return std::nullopt;
  return std::move(read_results(folder->path() / file_name).submissions.at(0));
}

void ResultMemory::keep(const std::string& key, const SubmissionResult& result) const {
  if (key.empty() || result.verdict == Verdict::judge_error) return;
  const auto folder = workspace_.make_folder();
  write_file(folder->path() / file_name, to_json({.submissions = {result}}));
  cache_.store(key, folder->path());
}

bool ResultMemory::can_keep() const {
  keep("probe", {.verdict = Verdict::accepted});
  return recall("probe").has_value();
}

}  // namespace kaktus
