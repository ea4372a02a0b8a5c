#pragma once

#include <string>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// kaktus's own reader, with the items as data and a main().
std::string validator_source(const Items& items);

}  // namespace kaktus::described
