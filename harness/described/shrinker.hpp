#pragma once

#include <memory>

#include "harness/described/model.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::described {

Shrinker shrinker_of(const std::shared_ptr<const Model>& model);

}  // namespace kaktus::described
