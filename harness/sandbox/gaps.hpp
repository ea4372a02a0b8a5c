#pragma once

#include <string>
#include <vector>

#include "harness/sandbox/command.hpp"

namespace kaktus {

// A layer of the sandbox that this machine lacks.
struct Gap {
  std::string layer;
  std::string effect;  // what is open without it, and what still holds
  std::string cure;
};

std::vector<Gap> gaps_in(const Layers& layers);

// The layers that are on, as the results name them.
std::vector<std::string> layer_names(const Layers& layers);

}  // namespace kaktus
