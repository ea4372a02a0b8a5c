#pragma once

#include "harness/described/notation.hpp"

namespace kaktus::described {

// Reads `counts`, `sum`, `fixed`, `every` and `some` of the table that was just added.
void read_cell_clauses(Notation& notation, const Yaml& part, std::size_t index);

}  // namespace kaktus::described
