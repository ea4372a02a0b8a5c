#pragma once

#include <string>

#include "harness/results/results.hpp"

namespace kaktus {

// One page that needs no other file and no network.
std::string html_report(const Results& results);

}  // namespace kaktus
