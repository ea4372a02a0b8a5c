#pragma once

#include "harness/described/model.hpp"
#include "harness/described/refit.hpp"

namespace kaktus::described {

// What becomes of a vertex that is cut out.
enum class Removal {
  drop,      // with its edges
  contract,  // into a neighbour
};

// Lowers the size in that field by the cut, and takes the cut out of all that it counts. Indices follow.
std::optional<std::string> with_cut(const Model& model, Fields fields, std::size_t field, Cut cut,
                                    Removal removal);

}  // namespace kaktus::described
