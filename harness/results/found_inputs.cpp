#include "harness/results/found_inputs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "harness/base/hash.hpp"

namespace kaktus {
namespace {

bool was_judged_in_full(const SubmissionResult& part) {
  const std::optional<double> score = part.override ? part.override->judged_score : part.score;
  return score && (part.verdict == Verdict::accepted || (part.max_score > 0 && *score >= part.max_score));
}

// Empty unless its counterexample could join the set.
std::string id_of_own_input(const SubmissionResult& part) {
  const std::optional<Counterexample>& found = part.counterexample;
  return found && !found->secret && !found->guessed ? sha256(found->input).substr(0, 12) : "";
}

}  // namespace

std::vector<FoundInput> found_inputs(const Results& results, std::size_t problem) {
  std::map<std::string, FoundInput> by_id;
  for (const SubmissionResult& row : results.submissions) {
    const SubmissionResult& part = parts_of(row)[problem];
    if (const std::string id = id_of_own_input(part); !id.empty() && was_judged_in_full(part))
      by_id.emplace(id, FoundInput{id, &*part.counterexample});
  }
  for (const SubmissionResult& row : results.submissions) {
    const SubmissionResult& part = parts_of(row)[problem];
    std::set<std::string> failed(part.fails_found.begin(), part.fails_found.end());
    failed.insert(id_of_own_input(part));
    for (auto& [id, input] : by_id) {
      const bool fails = failed.contains(id);
      if (fails || std::ranges::count(part.passes_found, id) > 0) ++input.tried;
      if (fails) input.defeated.push_back(&row);
      if (fails && was_judged_in_full(part)) input.with_full_marks.push_back(&row);
    }
  }
  std::vector<FoundInput> inputs;
  for (auto& [id, input] : by_id) inputs.push_back(std::move(input));
  std::ranges::stable_sort(inputs, [](const FoundInput& one, const FoundInput& other) {
    return std::tuple(other.with_full_marks.size(), other.defeated.size(), one.example->input.size()) <
           std::tuple(one.with_full_marks.size(), one.defeated.size(), other.example->input.size());
  });
  return inputs;
}

}  // namespace kaktus
