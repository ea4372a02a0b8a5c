#pragma once

#include "harness/described/graph_rules.hpp"
#include "harness/described/graph_traps.hpp"
#include "harness/described/values.hpp"

namespace kaktus::described {

// The sizes must meet the item's conditions. Only a trap's edges come with weights.
Trap draw_edges(const Item& item, std::size_t vertices, std::size_t edges, Shape shape, Bounds weights,
                Random& random);

}  // namespace kaktus::described
