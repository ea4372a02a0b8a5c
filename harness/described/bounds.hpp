#pragma once

#include <memory>

#include "harness/described/model.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::described {

// The ends of the description's ranges and sums, as far out as some input can go.
InputBounds bounds_of(const std::shared_ptr<const Model>& model);

}  // namespace kaktus::described
