#pragma once

#include <set>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "harness/base/hash.hpp"
#include "harness/problem/parts.hpp"

// For the tests of each problem: what must hold for any problem's families.
namespace kaktus::grid {

inline std::string input_of(const Family& family, std::uint64_t seed, std::size_t index) {
  Random random(derive_seed(seed, family.name, index));
  return family.generate(random, index);
}

inline void expect_valid_and_varied_families(const ProblemParts& parts) {
  for (const Family& family : parts.families) {
    SCOPED_TRACE(family.name);
    const std::size_t count = family.small ? 200 : 12;
    std::set<std::string> distinct;
    for (std::size_t index = 0; index < count; ++index) {
      const std::string input = input_of(family, 1, index);
      ASSERT_NO_THROW(parts.validate(input)) << input;
      EXPECT_EQ(parts.tidy(input), input);
      distinct.insert(input);
    }
    EXPECT_GT(distinct.size(), count / 2);
  }
}

inline void expect_valid_mutations(const ProblemParts& parts) {
  Random random(1);
  for (const Family& family : parts.families) {
    std::string input = input_of(family, 1, 0);
    for (int left = family.small ? 300 : 10; left > 0; --left) {
      const std::string before = std::exchange(input, parts.mutate(input, random));
      ASSERT_NO_THROW(parts.validate(input)) << input;
      EXPECT_NE(input, before);
    }
  }
}

inline std::string fingerprint_of_families(const ProblemParts& parts) {
  Fingerprint fingerprint;
  for (const Family& family : parts.families)
    for (std::size_t seed = 0; seed < 3; ++seed) fingerprint.add(input_of(family, seed, seed));
  return fingerprint.value().substr(0, 16);
}

}  // namespace kaktus::grid
