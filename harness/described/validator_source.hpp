#pragma once

#include <string>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// kaktus's own reader, with the items as data and a main().
// With a `flag`, it passes any input unless that is among its arguments.
std::string validator_source(const Items& items, const std::string& flag);

}  // namespace kaktus::described
