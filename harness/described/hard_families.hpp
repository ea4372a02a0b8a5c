#pragma once

#include <memory>

#include "harness/described/model.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::described {

// Extremes in combination, and the inputs that defeat common shortcuts: those that apply to the description.
std::vector<Family> hard_families_of(const std::shared_ptr<const Model>& model);

}  // namespace kaktus::described
