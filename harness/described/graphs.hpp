#pragma once

#include "harness/described/graph_rules.hpp"
#include "harness/described/values.hpp"

namespace kaktus::described {

// The sizes must meet the item's conditions.
std::vector<Edge> draw_edges(const Item& item, std::size_t vertices, std::size_t edges, Shape shape,
                             Random& random);

}  // namespace kaktus::described
