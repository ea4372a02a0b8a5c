#pragma once

#include <string>
#include <string_view>

#include "harness/base/random.hpp"
#include "harness/described/model.hpp"

namespace kaktus::described {

// A valid input that differs a little; the same one if no change is found.
std::string mutated(const Model& model, std::string_view input, Random& random);

}  // namespace kaktus::described
