#pragma once

#include <chrono>
#include <deque>
#include <set>

#include "harness/stress/learner.hpp"

namespace kaktus {

using Deadline = std::chrono::steady_clock::time_point;

// Inputs up to this size are cheap enough to run on every mutant.
inline constexpr std::size_t max_challenge_bytes = 8 * kib;

// Small valid inputs of many kinds, to defeat mutants with: blind draws, and those of a search that learns
// from `specimen`. They come in rounds, which are the same on every call unless the time runs out.
class Challenges {
 public:
  Challenges(Problem problem, const Specimen& specimen, std::size_t jobs, Duration time_for_a_round);

  // Empty once the problem has hardly any more.
  const std::vector<CaseData>& round(std::size_t number);

 private:
  struct Source {
    const Family* family;
    std::size_t drawn = 0;
  };

  void add_draws(std::vector<Source>& sources, std::size_t count, Deadline deadline,
                 std::set<std::string>& inputs) const;
  void add_learned(Deadline deadline, std::set<std::string>& inputs);
  std::vector<CaseData> next_round();

  Problem problem_;
  std::size_t jobs_;
  Duration time_for_a_round_;
  Watchers watchers_;
  std::optional<Learner> learner_;
  std::vector<Source> small_;
  std::vector<Source> others_;
  std::set<std::string> seen_;
  std::deque<std::vector<CaseData>> rounds_;
};

}  // namespace kaktus
