#pragma once

#include <linux/filter.h>

#include <vector>

#include "harness/sandbox/launcher/kernel.hpp"

namespace kaktus::launcher {

// The filter's program. Calls that it does not list go to the launcher when `supervised`, and otherwise fail.
std::vector<sock_filter> compile_allow_list(const Pass& pass, bool supervised);

}  // namespace kaktus::launcher
