#pragma once

#include <optional>

#include "harness/described/model.hpp"
#include "harness/described/values.hpp"

namespace kaktus::described {

enum class Sizes {
  tiny,
  small,
  random,
  largest,   // those that limit each other are about equal
  one_case,  // as largest, with as few cases as there may be
  greedy,    // as largest, but one of them takes all that it can first
};

// Holds one item at an end of its range.
struct Pin {
  std::size_t item = 0;
  bool is_high = false;
  // Before the numbers that its range depends on, and so at the farthest that any input allows.
  bool goes_first = false;
};

// What a family asks of one input.
struct Style {
  Sizes sizes = Sizes::random;
  Shape shape = Shape::any;
  std::optional<Pin> pin;

  bool is_small() const { return sizes <= Sizes::small; }
  bool is_largest() const { return sizes >= Sizes::largest; }
};

// Chooses the numbers of one input, a block at a time.
class Planner {
 public:
  Planner(const Model& model, const Style& style, Random& random);

  const Scope& scope(std::size_t owner) const { return scale_.scopes[owner]; }

  // `plan` meets the scope's conditions before and after. Numbers of inner blocks are left low, so that
  // those blocks can share out what is spare.
  void choose(std::size_t owner, Numbers& plan);

 private:
  Number wish(std::size_t variable, Bounds open);
  Number wish_for_size(Role role, Bounds open);
  Number wish_for_value(Bounds open);
  bool choose_in_turn(std::size_t owner, Numbers& plan);
  void choose_by_search(std::size_t owner, std::optional<std::size_t> first, Numbers& plan);
  std::optional<std::size_t> first_to_choose(const Scope& scope);
  void raise_sizes_evenly(const Scope& scope, Box& box) const;

  const Model& model_;
  const Style& style_;
  Random& random_;
  const Scale& scale_;
  Palette elements_;
  Number side_;                  // the most that a size wishes for
  std::size_t owner_ = 0;        // of the block in hand
  Number vertices_ = INT32_MAX;  // the latest that were chosen
  Number edges_ = 0;
  Numbers attempt_;
};

}  // namespace kaktus::described
