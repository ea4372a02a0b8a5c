#pragma once

#include "reference/flood/solver.hpp"

namespace kaktus::flood_problem {

// Plays the statement out minute by minute on whole maps, sharing no search with the solvers.
Answer solve_by_brute_force(const Map& map);

}  // namespace kaktus::flood_problem
