#pragma once

#include "generators/common/testing.hpp"

// For the tests of each problem: a plain greedy search, to show what its steps can reach.
namespace kaktus::common {

using Failure = std::function<bool(const std::string& input)>;

inline Failure failure_of(const ProblemParts& parts, const KnownFault& fault) {
  return [&](const std::string& input) {
    return fault.model(input, 0) != Behaviour{.output = parts.solve(input)};
  };
}

inline bool take_a_step(const Shrinker& shrinker, const Steps& steps, const Failure& fails,
                        std::string& input) {
  const auto size = shrinker.size(input);
  for (std::size_t index = 0; index < steps.count; ++index) {
    if (const auto next = steps.make(index); next && shrinker.size(*next) < size && fails(*next)) {
      input = *next;
      return true;
    }
  }
  return false;
}

inline std::string shrunk(const Shrinker& shrinker, std::string input, const Failure& fails) {
  for (bool moved = true; moved;)
    moved = take_a_step(shrinker, shrinker.steps(input), fails, input) ||
            take_a_step(shrinker, shrinker.double_steps(input), fails, input);
  return input;
}

}  // namespace kaktus::common
