#pragma once

#include <string>

#include "harness/described/planner.hpp"

namespace kaktus::described {

std::string generate(const Model& model, const Style& style, Random& random);

}  // namespace kaktus::described
