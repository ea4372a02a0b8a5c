#pragma once

#include <chrono>

#include "harness/stress/watchers.hpp"

namespace kaktus {

// A counterexample up to this size needs no smaller one beside it.
inline constexpr std::size_t max_readable_bytes = 1000;

struct SlownessInquiry {
  const Problem& problem;
  const WatchedProgram& solution;
  std::function<const WatchedProgram*()> reference;  // may give null
  std::function<bool(const std::string& input)> avoids;
  std::chrono::steady_clock::time_point backstop;
};

struct SlownessStudy {
  std::optional<Slowness> slowness;
  Words trail;  // ever smaller inputs that take much work for their size, from the given one on
};

// Shrinks an input on which the solution is too slow, by counting its steps. It finds nothing where the work
// lies inside a library, or only grows with the input.
SlownessStudy study_slowness(const SlownessInquiry& inquiry, const std::string& input);

}  // namespace kaktus
