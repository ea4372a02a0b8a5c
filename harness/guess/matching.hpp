#pragma once

#include "harness/guess/structure.hpp"

namespace kaktus::guess {

// Where the reading of an input stands.
struct Place {
  std::size_t line = 0;
  std::size_t block = 0;  // of the innermost repeat, from 0
  std::size_t run = 0;    // tells apart the times that this repeat was begun
  Line words;             // the latest in each slot

  std::optional<Number> number(Slot slot) const { return whole_number(words[slot]); }
  // Nothing where it is not stated, or is no size.
  std::optional<Number> value_of(const Size& size) const;
};

// One time that a step was taken. For a repeat, `block` is how many it had.
struct Row : Place {
  Line line_words;
};

// By step, over any number of inputs.
struct Rows {
  std::vector<std::vector<Row>> of_step;
  std::size_t runs = 0;
};

struct Match {
  enum class How {
    not_at_all,
    so_far,  // `place` is where a further step would start
    blindly  // an open repeat has no block here, so this input says nothing of it yet
  };

  How how = How::not_at_all;
  Place place;
};

// A structure that is being built may have open repeats. The match then ends in their first blocks.
Match match(const Structure& structure, const Lines& lines, Rows* rows = nullptr);

}  // namespace kaktus::guess
