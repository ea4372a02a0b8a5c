#pragma once

#include <vector>

#include "harness/base/yaml.hpp"
#include "harness/described/formula.hpp"

namespace kaktus::described {

// All three are by item.
struct Description {
  Items items;
  Box hulls;
  std::vector<Yaml> places;
};

// Reads the value of `input:`. A mistake is a UsageError with its line.
Description read_description(const Yaml& input);

}  // namespace kaktus::described
