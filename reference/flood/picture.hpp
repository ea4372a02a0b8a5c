#pragma once

#include <string>

#include "reference/flood/map.hpp"

namespace kaktus::flood_problem {

// The hedgehog's route, or how far it gets, and the minutes at which the water arrives.
std::string draw(const Map& map);

}  // namespace kaktus::flood_problem
