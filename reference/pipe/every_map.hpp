#pragma once

#include <string>
#include <vector>

namespace kaktus::pipe_problem {

// Every 5×5 map of one pipe, then of two pipes side by side, with L up to 3. For proofs by exhaustion.
std::vector<std::string> every_map_of_two_pipes();

}  // namespace kaktus::pipe_problem
