#include "harness/testset/check.hpp"

#include <set>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/judge/workers.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/program_tests.hpp"
#include "harness/testset/set_writer.hpp"

namespace kaktus {
namespace {

void compare(const fs::path& folder, const std::string& name, const std::string& made,
             const std::string& hash, Words& mismatches) {
  if (!fs::is_regular_file(folder / name)) {
    mismatches.push_back(name + " is missing");
  } else if (const std::string stored = read_file(folder / name, max_case_bytes); stored != made) {
    const bool only_line_ends = replace_all(stored, "\r\n", "\n") == made;
    mismatches.push_back(name + (only_line_ends ? " has had its line ends changed to CRLF"
                                                : " is not what the manifest makes"));
  } else if (sha256(made) != hash) {
    mismatches.push_back(name + " does not have the hash that the manifest records");
  }
}

Words check_entry(const Problem& problem, const fs::path& folder, const ManifestEntry& entry) {
  Origin origin = entry.origin;
  if (origin.is_by_hand) {
    if (!fs::is_regular_file(folder / (entry.name + ".in"))) return {entry.name + ".in is missing"};
    origin.input = read_file(folder / (entry.name + ".in"), max_case_bytes);
    if (sha256(origin.input) != entry.input_sha256)
      return {entry.name + ".in has changed since gen made its answer"};
  }
  const bool is_stored = origin.family.empty() && origin.command.empty();
  if (const auto rule = is_stored ? problem.rule_broken_by(origin.input) : std::nullopt)
    return {entry.name + " is not a valid input in the manifest: " + *rule};
  const CaseData made = remake(problem, origin);
  Words mismatches;
  compare(folder, entry.name + ".in", made.input, entry.input_sha256, mismatches);
  compare(folder, entry.name + ".ans", made.answer, entry.answer_sha256, mismatches);
  return mismatches;
}

}  // namespace

SetCheck check_set(const Problem& problem, const fs::path& folder, std::size_t jobs) {
  finish_replacing(folder);
  std::vector<ManifestEntry> entries;
  const auto header = read_manifest(folder, [&](const ManifestEntry& entry) { entries.push_back(entry); });
  if (!header)
    throw UsageError(fmt::format("{} has no {}; `kaktus gen` writes one", folder.string(), manifest_name));
  if (header->problem != problem.name) {
    throw UsageError(
        fmt::format("{} holds a set for {}, not for {}", folder.string(), header->problem, problem.name));
  }
  std::vector<Words> found(entries.size());
  for_each_in_parallel(entries.size(), jobs, [&](std::size_t index) {
    found[index] = check_entry(problem, folder, entries[index]);
  });

  SetCheck check{.cases = entries.size()};
  std::set<std::string> listed;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    check.mismatches.insert(check.mismatches.end(), found[index].begin(), found[index].end());
    listed.insert({entries[index].name + ".in", entries[index].name + ".ans"});
  }
  for (const std::string& name : list_files(folder, Links::follow, max_set_files)) {
    if (has_extension(name, {".in", ".ans"}) && !listed.contains(name) && !is_a_program_test(name))
      check.mismatches.push_back(name + " is not in the manifest");
  }
  return check;
}

}  // namespace kaktus
