#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

// The JSON that the scripts in configs/report/ draw. It is far smaller than the results file: a case's name
// and input stand once for the whole class.
std::string html_data(const Results& results);

}  // namespace kaktus
