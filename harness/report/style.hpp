#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/results/verdict.hpp"

namespace kaktus {

// Colours for a terminal, or none.
class Style {
 public:
  // Colours only a terminal, and not under NO_COLOR or TERM=dumb.
  static Style for_descriptor(int descriptor);
  explicit Style(bool colours = false) : colours_(colours) {}

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string good(std::string_view text) const { return paint("32", text); }
  std::string bad(std::string_view text) const { return paint("31", text); }
  std::string verdict(Verdict verdict) const;

 private:
  std::string paint(std::string_view code, std::string_view text) const;

  bool colours_;
};

// A terminal that can redraw a line.
bool is_live_terminal(int descriptor);

// Each line of `text` behind `margin`, with a newline after it.
std::string indented(std::string_view text, std::string_view margin);

// Columns that line up, whatever colours and scripts the cells hold.
std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view margin);

// "20,000 inputs".
std::string with_commas(std::size_t count, std::string_view noun);
// 60, or 33.33.
std::string points(double value);

}  // namespace kaktus
