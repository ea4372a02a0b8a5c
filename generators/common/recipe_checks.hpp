#pragma once

#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "generators/common/testing.hpp"
#include "harness/base/installation.hpp"
#include "harness/base/units.hpp"
#include "harness/base/yaml.hpp"

// For the tests of each problem: what the set made by its recipe must achieve.
namespace kaktus::common {

struct SolvedGroup {
  int points = 0;
  std::map<std::string, std::string> answers;  // by input
};

// The samples come first, as a group without points.
inline std::vector<SolvedGroup> set_from_recipe(const std::string& problem, const ProblemParts& parts,
                                                std::uint64_t seed) {
  const Yaml recipe = Yaml::load(shipped_folder() / "configs/problems" / (problem + ".yaml"), {}, 1);
  std::vector<SolvedGroup> groups(1);
  for (const std::string& sample : recipe.texts("samples"))
    groups.back().answers[sample] = parts.solve(sample);
  std::map<std::string, std::size_t> made;
  for (const Yaml& group : recipe.at("groups").items()) {
    groups.push_back({std::stoi(group.text("points"))});
    for (const auto& [name, count] : group.at("families").entries()) {
      for (int left = std::stoi(count.text()); left > 0; --left) {
        const std::string input = input_of(named(parts.families, name), seed, made[name]++);
        groups.back().answers[input] = parts.solve(input);
      }
    }
  }
  return groups;
}

inline int score_of(const KnownFault& fault, std::size_t variant, const std::vector<SolvedGroup>& groups) {
  int score = 0;
  for (const SolvedGroup& group : groups) {
    const auto passes = [&](const auto& solved) {
      return fault.model(solved.first, variant) == Behaviour{.output = solved.second};
    };
    if (std::all_of(group.answers.begin(), group.answers.end(), passes)) score += group.points;
  }
  return score;
}

inline void expect_small_and_varied(const std::vector<SolvedGroup>& groups) {
  std::size_t cases = 0;
  std::size_t bytes = 0;
  int points = 0;
  for (const SolvedGroup& group : groups) {
    std::set<std::string> answers;
    for (const auto& [input, answer] : group.answers) {
      answers.insert(answer);
      bytes += input.size() + answer.size();
    }
    EXPECT_GT(answers.size(), 1) << "a constant answer passes a group";
    cases += group.answers.size();
    points += group.points;
  }
  EXPECT_LE(cases, 80);
  EXPECT_LE(bytes, 3 * mib);
  EXPECT_EQ(points, 100);
}

// Slowness costs the last group alone, and any other fault costs more.
inline void expect_every_fault_caught_fairly(const ProblemParts& parts,
                                             const std::vector<SolvedGroup>& groups) {
  const int slow_score = 100 - groups.back().points;
  for (const KnownFault& fault : parts.faults) {
    for (std::size_t variant = 0; variant < fault.variants; ++variant) {
      const int score = score_of(fault, variant, groups);
      EXPECT_TRUE(fault.only_slow ? score == slow_score : score < slow_score)
          << fault.name << " " << variant << " scores " << score;
    }
  }
}

}  // namespace kaktus::common
