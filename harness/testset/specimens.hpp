#pragma once

#include "harness/stress/watchers.hpp"

namespace kaktus {

// The reference and the accepted examples that kaktus can change, those that run quickly first.
std::vector<Specimen> right_solutions(const Problem& problem, Builder& builder, std::size_t jobs);
Watchers watchers_of(std::span<const Specimen> specimens);

}  // namespace kaktus
