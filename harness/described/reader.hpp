#pragma once

#include <string_view>

#include "harness/described/scanner.hpp"

namespace kaktus::described {

// Both throw BrokenRule.
Fields read_input(const Items& items, std::string_view input, Form form = Form::exact);
void check_input(const Items& items, std::string_view input);

}  // namespace kaktus::described
