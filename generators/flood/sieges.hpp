#pragma once

#include <cstddef>

#include "generators/flood/terrain.hpp"

namespace kaktus::flood_problem {

// Three races on one map. Each of two near gates is lost in a tie to a lake of its own, and the long way
// round to a third is won by one minute.
Map sieges(Random& random, std::size_t index);

}  // namespace kaktus::flood_problem
