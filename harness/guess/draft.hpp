#pragma once

#include "harness/guess/page.hpp"

namespace kaktus::guess {

// The parts under `input:` for samples of that structure.
std::string draft(const Structure& structure, const Rows& rows, const Evidence& evidence);

}  // namespace kaktus::guess
