#pragma once

#include "harness/base/random.hpp"
#include "reference/flood/map.hpp"

namespace kaktus::flood_problem {

// Changes a cell or two, moves the hedgehog or the den, or adds or drops a row or column.
Map mutated(const Map& map, Random& random);

}  // namespace kaktus::flood_problem
