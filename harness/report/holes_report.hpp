#pragma once

#include "harness/report/style.hpp"
#include "harness/results/audit.hpp"

// What an audit found out by itself.
namespace kaktus {

// Each is empty where there is nothing to say.
std::string mutant_lines(const Audit& audit, const Style& style);
std::string reach_lines(const Audit& audit);

}  // namespace kaktus
