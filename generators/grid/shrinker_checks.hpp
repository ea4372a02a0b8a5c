#pragma once

#include "generators/grid/family_checks.hpp"

// For the tests of each problem: a plain greedy search, to show what its steps can reach.
namespace kaktus::grid {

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

// Tries every step from an input of each small family, and a spread of them from the others.
inline void expect_valid_steps(const ProblemParts& parts) {
  for (const Family& family : parts.families) {
    const std::string input = input_of(family, 1, 1);
    const std::size_t tries = family.small ? 100'000 : 40;
    for (const Steps& steps : {parts.shrinker->steps(input), parts.shrinker->double_steps(input)}) {
      for (std::size_t index = 0; index < steps.count; index += 1 + steps.count / tries) {
        if (const auto next = steps.make(index)) {
          ASSERT_NO_THROW(parts.validate(*next)) << family.name << "\n" << *next;
          EXPECT_NE(*next, input);
        }
      }
    }
  }
}

}  // namespace kaktus::grid
