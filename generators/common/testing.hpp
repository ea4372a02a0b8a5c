#pragma once

#include <string>

#include "harness/base/hash.hpp"
#include "harness/problem/parts.hpp"
#include "reference/common/testing.hpp"

// For tests only.
namespace kaktus::common {

inline std::string input_of(const Family& family, std::uint64_t seed, std::size_t index) {
  Random random(derive_seed(seed, family.name, index));
  return family.generate(random, index);
}

inline std::string fingerprint_of_families(const ProblemParts& parts) {
  Fingerprint fingerprint;
  for (const Family& family : parts.families)
    for (std::size_t seed = 0; seed < 3; ++seed) fingerprint.add(input_of(family, seed, seed));
  return fingerprint.value().substr(0, 16);
}

}  // namespace kaktus::common
