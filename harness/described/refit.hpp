#pragma once

#include <optional>
#include <string>

#include "harness/described/writer.hpp"

namespace kaktus::described {

// A change that makes one size grow by more is no small change.
inline constexpr std::size_t max_growth = 8;

// Where rows, columns and blocks go that a lowered size no longer has room for.
struct Cut {
  std::size_t at = SIZE_MAX;
  std::size_t count = 1;  // by how much the size was lowered
};

// Which of the old rows, columns or blocks each new one is.
class Axis {
 public:
  Axis(std::size_t old_size, std::size_t new_size, Cut cut);

  std::size_t size() const { return new_size_; }
  std::size_t source(std::size_t place) const {
    return std::min(place < start_ ? place : place + lost_, old_size_ - 1);
  }

 private:
  std::size_t old_size_;
  std::size_t new_size_;
  std::size_t lost_;
  std::size_t start_;
};

// Goes through the fields, and has each written by its kind.
class Refitter {
 public:
  Refitter(const Items& described, const Fields& changed, Cut cut)
      : items(described), fields(changed), known(items.size()), cut_(cut) {}

  bool write_block(std::size_t begin, std::size_t end);
  // Nothing for a size that is negative, or has grown too much.
  std::optional<Axis> axis(const Formula& size, std::size_t old_size) const;

  const Items& items;
  const Fields& fields;
  Numbers known;
  std::size_t next = 0;  // of the fields
  Writer out;

 private:
  Cut cut_;
};

// Writes fields that were changed, and makes the later ones follow: values move into their ranges, and
// tables and repeats are cut or padded to their sizes. Nothing if the result is not a valid input.
std::optional<std::string> refit(const Items& items, const Fields& fields, Cut cut = {});

// The rule that it breaks, or nothing.
std::optional<std::string> fault_of_input(const Items& items, std::string_view input);

}  // namespace kaktus::described
