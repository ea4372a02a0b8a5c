#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/source/sources.hpp"

namespace kaktus {

// Puts `text` in place of the bytes from `begin` up to `end`.
struct Splice {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::string text;

  auto operator<=>(const Splice&) const = default;
};

// A small change to one file of a solution.
struct Edit {
  enum class Kind {
    logic,
    type,
    // What these mend depends on the layout of memory, so each needs a build of its own.
    first_value,
    size,
  };

  std::size_t file = 0;
  std::vector<Splice> splices;  // in order and apart; each replaces whole terms or statements
  int cost = 0;                 // from 1, for the smallest changes and the commonest slips
  Kind kind = Kind::logic;
  bool is_sweeping = false;  // it makes all the changes of its kind at once
};

// Without the bytes at either end that it leaves as they are.
Splice narrowed(const Splice& splice, std::string_view source);

// The offset of each change.
std::vector<std::size_t> places_of(const Edit& edit, std::string_view source);
std::size_t bytes_changed(const Edit& edit, std::string_view source);

// Nothing where they touch each other, or lie in different files.
std::optional<Edit> both(const Edit& one, const Edit& other);

// The bytes from `begin` up to `end`, after splices that lie within them.
std::string spliced(std::string_view source, std::size_t begin, std::size_t end,
                    const std::vector<Splice>& splices);

// A line that the edit leaves blank goes too.
std::string edited(std::string_view source, const Edit& edit);
Sources edited(Sources sources, const Edit& edit);

}  // namespace kaktus
