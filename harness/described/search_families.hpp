#pragma once

#include <memory>

#include "harness/described/model.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::described {

// Families for the small faults that chance seldom meets: the tiniest inputs, equal blocks, and inputs made
// of the programs' constants and their neighbours.
std::vector<Family> search_families_of(const std::shared_ptr<const Model>& model, const Numbers& constants);

}  // namespace kaktus::described
