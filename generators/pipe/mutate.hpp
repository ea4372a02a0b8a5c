#pragma once

#include "harness/base/random.hpp"
#include "reference/pipe/map.hpp"

namespace kaktus::pipe_problem {

// Changes one map: a pipe within reach, the start or L. Now and then it repeats a map, changed, instead.
Maps mutated(Maps maps, Random& random);

}  // namespace kaktus::pipe_problem
