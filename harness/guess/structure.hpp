#pragma once

// How the lines of an input are laid out, with no regard yet to their values.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kaktus::guess {

using Number = std::int64_t;
using Line = std::vector<std::string_view>;
using Lines = std::vector<Line>;

// A line has at most so many single values. Its list comes after them.
inline constexpr std::size_t max_heads = 10;

// Each place in each step of a structure has a number of its own.
using Slot = std::size_t;
inline Slot slot_of(std::size_t step, std::size_t place) {
  return step * (max_heads + 1) + place;
}

struct Size {
  enum class By {
    number,    // `offset`
    slot,      // times `factor`, plus `offset`
    product,   // of `slot` and `other`
    power,     // 2 to the `slot`
    counter,   // the number of the block
    end,       // of the line or of the input
    sentinel,  // a closing line
  };

  By by = By::number;
  Slot slot = 0;
  Slot other = 0;
  Number factor = 1;
  Number offset = 0;

  bool is_stated() const { return by != By::end && by != By::sentinel; }
  bool uses(Slot place) const {
    return (by == By::slot || by == By::product || by == By::power) &&
           (slot == place || (by == By::product && other == place));
  }
};

struct Step {
  enum class Is {
    line,
    blank,
    forms,   // a line whose first word says how many follow
    repeat,  // of the steps up to its `end`
    end,
  };

  Is is = Is::line;
  std::size_t heads = 0;
  std::optional<Size> size;  // of a line's list, or of a repeat
  Line sentinel;
};

using Structure = std::vector<Step>;

// The step that closes a repeat, or the number of steps while it is open.
std::size_t end_of(const Structure& structure, std::size_t repeat);

// As a program would print it, and small enough to double.
std::optional<Number> whole_number(std::string_view word);

// Without the blank lines at the end.
Lines lines_of(std::string_view text);

}  // namespace kaktus::guess
