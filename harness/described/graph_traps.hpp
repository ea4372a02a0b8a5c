#pragma once

#include "harness/described/graph_rules.hpp"
#include "harness/described/values.hpp"

// Graphs on which common shortcuts take far too long.
namespace kaktus::described {

inline bool is_trap(Shape shape) {
  return shape >= Shape::ladder;
}

// A part of a graph that leads away from vertex 0, with edges from lower vertices to higher ones.
struct Trap {
  std::vector<Edge> edges;
  Numbers weights;  // of the first edges, where they matter
};

// It joins all the vertices by at most `edges` edges, which must be enough for a tree.
Trap trap_of(Shape shape, std::size_t vertices, std::size_t edges, Bounds weights, Random& random);

}  // namespace kaktus::described
