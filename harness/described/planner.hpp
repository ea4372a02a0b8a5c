#pragma once

#include <optional>

#include "harness/described/model.hpp"
#include "harness/described/patterns.hpp"
#include "harness/described/values.hpp"

namespace kaktus::described {

enum class Sizes {
  tiny,
  small,
  many_cases,  // each of them tiny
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
  std::span<const Number> favourites;  // many values are one of these
  bool favours_any_number = false;     // also sizes and single numbers that are too large for a brute force

  bool copies_blocks = false;   // so that equal names, rows and queries are common
  Number max_size = INT64_MAX;  // where larger inputs have proved too hard to make

  std::vector<Pattern> patterns;  // by item, or none

  Pattern pattern_of(std::size_t item) const { return item < patterns.size() ? patterns[item] : Pattern(); }
  bool is_small() const { return sizes <= Sizes::many_cases; }
  bool is_largest() const { return sizes >= Sizes::largest; }
};

// What a repeat asks of one block.
struct Demands {
  std::size_t refusals = 0;       // of earlier tries, which were too like other blocks
  const Formula* also = nullptr;  // a condition to meet, if it can
  std::size_t block = 0;
};

// Chooses the numbers of one input, a block at a time.
class Planner {
 public:
  Planner(const Model& model, const Style& style, Random& random);

  const Scope& scope(std::size_t owner) const { return scale_.scopes[owner]; }

  // `plan` meets the scope's conditions before and after. Numbers of inner blocks are left low, so that
  // those blocks can share out what is spare.
  void choose(std::size_t owner, Numbers& plan, Demands demands = {});
  bool meets(std::size_t owner, const Numbers& plan) const;
  // Before the blocks of a repeat: lays out what its numbers wish to be in each.
  void lay_patterns(std::size_t owner, std::size_t blocks, const Numbers& plan);

  std::size_t work = 0;  // on this input so far, in formulas reckoned and bytes thrown away

 private:
  bool solve(std::span<const Condition> conditions, const Box& box, const std::vector<std::size_t>& order,
             Numbers& plan);
  std::optional<Number> favourite_for(Role role, Bounds open);
  std::optional<Number> wish_by_pattern(std::size_t variable, Bounds open);
  Number wish_by_role(std::size_t variable, Bounds open);
  bool choose_to_meet(std::size_t owner, const Formula& condition, Numbers& plan);
  Number wish(std::size_t variable, Bounds open);
  Number wish_for_size(Role role, Bounds open);
  Number wish_for_value(Bounds open, Number unit);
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
  std::size_t refusals_ = 0;
  std::size_t block_ = 0;
  std::vector<Numbers> columns_;  // by item, and then by block
  Numbers attempt_;
};

}  // namespace kaktus::described
