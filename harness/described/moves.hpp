#pragma once

#include "harness/described/cuts.hpp"

namespace kaktus::described {

// One step towards a smaller input.
struct Move {
  enum class Kind {
    drop,      // a piece of what a size counts
    contract,  // a piece of the vertices
    lower,     // a piece of an item's values
    rank,      // an item's values become the smallest that keep their signs and their order
  };

  Kind kind = Kind::drop;
  std::size_t place = 0;  // the field of a size, or the item of values
  Cut piece;
  unsigned halvings = 0;  // values go the whole way towards zero, halved so many times, and at least by 1
};

// The boldest first. A large input gets no moves of single elements, so that they stay few.
std::vector<Move> moves_for(const Model& model, const Fields& fields);

// A valid input, or nothing.
std::optional<std::string> after(const Model& model, Fields fields, const Move& move);

// The numbers, cells or weights of an item, over all its fields.
std::vector<Number*> values_of(const Items& items, std::size_t item, Fields& fields);

}  // namespace kaktus::described
