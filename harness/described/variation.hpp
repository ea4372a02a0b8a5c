#pragma once

#include "harness/base/random.hpp"
#include "harness/described/model.hpp"

namespace kaktus::described {

// A valid input that may differ much, for a search that keeps the changes that help.
std::string varied(const Model& model, std::string_view input, Random& random);

}  // namespace kaktus::described
