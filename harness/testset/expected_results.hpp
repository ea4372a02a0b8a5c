#pragma once

#include <optional>
#include <set>

#include "harness/base/files.hpp"
#include "harness/results/verdict.hpp"

namespace kaktus {

// What DOMjudge's "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT" in a submission allows.
struct ExpectedResults {
  std::set<Verdict> verdicts;
  std::string unknown;  // a word that names no verdict, such as CHECK-MANUALLY
};

// From the first of its files that has the tag.
std::optional<ExpectedResults> expected_results_in(const fs::path& submission);

// Those after "@EXPECTED_GROUPS@:".
std::optional<std::vector<std::string>> expected_groups_in(const fs::path& submission);

// As DOMjudge or the format spells it, in a tag or a folder's name.
std::optional<Verdict> verdict_called(std::string_view name);

}  // namespace kaktus
