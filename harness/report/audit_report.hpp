#pragma once

#include <string>

#include "harness/report/style.hpp"
#include "harness/results/audit.hpp"

namespace kaktus {

std::string audit_report(const Audit& audit, const Style& style);

}  // namespace kaktus
