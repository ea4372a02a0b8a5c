#pragma once

#include <optional>
#include <string>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// Where rows, columns and blocks go that a lowered size no longer has room for.
struct Cut {
  std::size_t at = SIZE_MAX;
  std::size_t count = 1;  // by how much the size was lowered
};

// Writes fields that were changed, and makes the later ones follow: values move into their ranges, and
// tables and repeats are cut or padded to their sizes. Nothing if the result is not a valid input.
std::optional<std::string> refit(const Items& items, const Fields& fields, Cut cut = {});

}  // namespace kaktus::described
