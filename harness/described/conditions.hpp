#pragma once

// All that a description asks of its numbers, so that the arrays, grids and graphs after them can exist.
//
// A plan has one value for each number, as if all the blocks of a repeat were alike. It has two kinds of
// places more: at a sum's item, what one block may add to it; and after the last item, the room, which is
// how many values the block may hold.

#include <string>
#include <vector>

#include "harness/described/notation.hpp"

namespace kaktus::described {

struct Condition {
  Formula slack;  // met when this is not negative
  std::vector<std::size_t> variables;
  std::size_t item = 0;
  std::string need;
};

// The whole input, or one block of a repeat. It includes the repeats inside it.
struct Scope {
  std::vector<std::size_t> variables;
  std::vector<Condition> conditions;  // in the order of the input; the room's comes last
  Formula values;                     // how many it holds
};

// By the index of the repeat; the whole input's comes after the last item. `caps` has further conditions
// for each item.
std::vector<Scope> scopes_of(const Description& description, const std::vector<std::vector<Formula>>& caps);

}  // namespace kaktus::described
