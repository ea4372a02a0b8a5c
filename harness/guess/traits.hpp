#pragma once

// A trait is guessed by asking the validator's own checks whether every sample has it.

#include "harness/described/schema.hpp"

namespace kaktus::guess {

bool tables_keep(const described::Fields& tables, unsigned traits);
// Also false where an edge has an end that is no vertex.
bool graphs_keep(const described::Fields& graphs, unsigned traits);

}  // namespace kaktus::guess
