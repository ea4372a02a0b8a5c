#pragma once

#include <string>

#include "harness/base/random.hpp"

namespace kaktus {

// Changes a number or a letter of any text. It guesses, so only a validator makes the result legal.
std::string varied_text(std::string_view input, Random& random);

}  // namespace kaktus
