#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/testset/manifest.hpp"

namespace kaktus {

struct GeneratedCase {
  std::string name;
  Origin origin;
  CaseData data;
};

using CaseSink = std::function<void(const GeneratedCase&)>;

// The problem's samples and groups, in order; without groups, a few of every family. An input that keeps
// repeating an earlier one is left out.
void generate_recipe(const Problem& problem, std::uint64_t seed, std::size_t jobs, const CaseSink& sink);

// That of the problem's set in `folder`; or else the problem's own, unless everybody knows that one.
std::uint64_t seed_for_set_in(const fs::path& folder, const Problem& problem);

// What gen would write, held in memory.
CaseSet set_from_recipe(const Problem& problem, std::size_t jobs);

// The one of `groups` whose folder secret/NAME/ holds the case, or "".
std::string group_of(const std::string& case_name, const std::vector<Group>& groups);

// Whether an input that is in `earlier_group` adds nothing to `group`. A subtask must stand by itself.
bool repeats_a_case(const Problem& problem, const std::string& group, const std::string& earlier_group);
// How many inputs of each family a set takes where nobody has said.
std::vector<std::pair<std::string, std::size_t>> usual_counts(const Problem& problem);

// `count` cases from the families in turn, with few in memory at once.
void generate_from(const Problem& problem, const std::vector<const Family*>& families, std::size_t count,
                   std::uint64_t seed, std::size_t jobs, const CaseSink& sink);

CaseData remake(const Problem& problem, const Origin& origin);

}  // namespace kaktus
