#pragma once

#include <memory>
#include <vector>

#include "harness/described/model.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::described {

// Those that apply to the description, starting with `tiny`.
std::vector<Family> families_of(const std::shared_ptr<const Model>& model);

}  // namespace kaktus::described
