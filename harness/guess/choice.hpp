#pragma once

#include "harness/guess/candidate.hpp"
#include "harness/guess/witness.hpp"

namespace kaktus::guess {

// The simplest structure that the witness bears out, with the ranges that it can bear. Without a witness, the
// simplest. Nothing where none fits.
std::optional<Candidate> best_candidate(const Samples& samples, const Witness* witness,
                                        const std::string& reference_source);

}  // namespace kaktus::guess
