#pragma once

#include "harness/program/layout.hpp"

namespace kaktus {

// Chooses a script that no other imports.
void find_script(Layout& layout, const Language& language, bool strict);

}  // namespace kaktus
