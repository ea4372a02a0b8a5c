#pragma once

// From samples, and a reference if there is one, to a description of the input (docs/guessing.md).

#include "harness/guess/witness.hpp"
#include "harness/problem/problem.hpp"

namespace kaktus {

struct Guessed {
  ProblemParts parts;
  InputGuess guess;
};

// Those of the cases that a guess goes by: the samples, or else the smallest.
std::vector<CaseData> samples_among(const std::vector<Case>& cases);

// Nothing where no description fits.
std::optional<Guessed> guess_input(const std::vector<CaseData>& samples,
                                   const std::optional<guess::Reference>& reference);

}  // namespace kaktus
