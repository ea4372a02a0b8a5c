#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

namespace kaktus {

// Decides whether an output answers an input.
using Checker = std::function<bool(std::string_view input, std::string_view answer, std::string_view output)>;

// Line by line and word by word: CRLF, the amount of space within a line and blank lines at the end are free.
bool same_lines(std::string_view answer, std::string_view output);

bool same_words(std::string_view left, std::string_view right);

// A line on which same_lines fails. A side that has ended before it has no text.
struct DifferingLine {
  std::size_t number = 0;
  std::optional<std::string_view> expected;
  std::optional<std::string_view> actual;
};

// Calls `visit` for each such line until it returns false.
void for_each_differing_line(std::string_view answer, std::string_view output,
                             const std::function<bool(const DifferingLine&)>& visit);

}  // namespace kaktus
