#include "harness/grade/shards.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus {
namespace {

constexpr std::uint64_t max_shards = 100'000;
constexpr std::size_t listed_shards = 20;

// In the order in which a difference says most.
std::vector<std::pair<std::string, std::string>> settings_of(const Results& results) {
  const Grading grading = results.grading.value_or(Grading());
  return {{"problems", results.problem},
          {"commands, one of them grade", results.grading ? "grade" : ""},
          {"numbers of problems", std::to_string(grading.problems.size())},
          {"versions of kaktus", results.kaktus_version},
          {"cases", results.cases_sha256},
          {"--strict settings", results.strict ? "strict" : ""},
          {"sandbox layers", join(results.sandbox, " ")},
          {"numbers of shards", std::to_string(grading.shard.value_or(Shard()).count)},
          {"lists of students", grading.class_sha256},
          {"limits, checkers, options or overrides", grading.settings_sha256}};
}

[[noreturn]] void refuse(const ResultsFile& one, const ResultsFile& other, const std::string& what) {
  throw UsageError(
      fmt::format("{} and {} were judged with different {}; judge every part with the same command", one.name,
                  other.name, what));
}

void check_settings(const std::vector<ResultsFile>& parts) {
  const auto first = settings_of(parts.front().results);
  std::map<std::pair<std::string, std::string>, std::pair<const ResultsFile*, const SubmissionResult*>>
      first_in_language;
  for (const ResultsFile& part : parts) {
    const auto own = settings_of(part.results);
    if (const auto [differing, unused] = std::ranges::mismatch(own, first); differing != own.end())
      refuse(parts.front(), part, differing->first);
    for (const SubmissionResult& row : part.results.submissions) {
      for (const SubmissionResult& one : parts_of(row)) {
        if (!one.language || !one.limits) continue;
        const std::string problem = row.parts.empty() ? "" : one.name;
        const auto [owner, other] =
            first_in_language.emplace(std::pair(problem, *one.language), std::pair(&part, &one))
                .first->second;
        if (other->toolchain != one.toolchain)
          refuse(*owner, part, fmt::format("toolchains ({}; {})", other->toolchain, one.toolchain));
        if (other->limits != one.limits) refuse(*owner, part, "limits");
      }
    }
  }
}

void check_shards(const std::vector<ResultsFile>& parts) {
  const std::size_t count = shard_of(parts.front().results).count;
  std::map<std::size_t, const ResultsFile*> by_index;
  for (const ResultsFile& part : parts) {
    const std::size_t index = shard_of(part.results).index;
    if (const auto [other, is_new] = by_index.emplace(index, &part); !is_new) {
      throw UsageError(
          fmt::format("{} and {} both hold {}; leave one out", other->second->name, part.name,
                      count == 1 ? "the whole class" : fmt::format("shard {}/{}", index, count)));
    }
  }
  std::vector<std::string> missing;
  for (std::size_t index = 0; index < count && missing.size() < listed_shards; ++index) {
    if (!by_index.contains(index)) missing.push_back(fmt::format("{}/{}", index, count));
  }
  if (!missing.empty())
    throw UsageError(
        fmt::format("missing: shard {}; grade each with --shard, and name every part's results.json",
                    join(missing, ", ")));
}

void put_in_class_order(Results& whole) {
  const auto position = [](const SubmissionResult& one) {
    return one.student ? one.student->position : SIZE_MAX;
  };
  std::ranges::stable_sort(whole.submissions, {}, position);
  for (std::size_t index = 0; index < std::max(whole.grading->students, whole.submissions.size()); ++index) {
    if (index < whole.submissions.size() && position(whole.submissions[index]) == index) continue;
    throw UsageError(fmt::format("the parts do not hold each of the {} students once; one was edited",
                                 whole.grading->students));
  }
}

}  // namespace

Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw UsageError("\"" + text + "\" is not I/N, such as 0/4");
  const Shard shard{parse_integer(text.substr(0, slash), 0, max_shards),
                    parse_integer(text.substr(slash + 1), 1, max_shards)};
  if (shard.index >= shard.count)
    throw UsageError(
        fmt::format("shards count from 0, so the last of {0} is {1}/{0}", shard.count, shard.count - 1));
  return shard;
}

Results merge(std::vector<ResultsFile> parts) {
  check_settings(parts);
  if (parts.front().results.grading) check_shards(parts);
  Results whole = std::move(parts.front().results);
  for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
    std::ranges::move(part->results.submissions, std::back_inserter(whole.submissions));
    whole.secrets_hidden |= part->results.secrets_hidden;
    if (whole.grading)
      std::ranges::move(part->results.grading->warnings, std::back_inserter(whole.grading->warnings));
  }
  if (whole.secrets_hidden) hide_secrets(whole);
  if (!whole.grading) return whole;
  std::vector<std::string>& warnings = whole.grading->warnings;
  std::ranges::sort(warnings);
  warnings.erase(std::ranges::unique(warnings).begin(), warnings.end());
  whole.grading->shard.reset();
  put_in_class_order(whole);
  return whole;
}

}  // namespace kaktus
