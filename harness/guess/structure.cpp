#include "harness/guess/structure.hpp"

#include <charconv>

#include "harness/base/text.hpp"

namespace kaktus::guess {

std::size_t end_of(const Structure& structure, std::size_t repeat) {
  int depth = 0;
  for (std::size_t step = repeat; step < structure.size(); ++step) {
    if (structure[step].is == Step::Is::repeat) ++depth;
    if (structure[step].is == Step::Is::end && --depth == 0) return step;
  }
  return structure.size();
}

std::optional<Number> whole_number(std::string_view word) {
  constexpr Number greatest = INT64_MAX / 2;
  Number value = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || stop != word.data() + word.size() || value > greatest || value < -greatest)
    return std::nullopt;
  const bool has_leading_zero = word.size() > 1 && word[word.front() == '-' ? 1 : 0] == '0';
  return has_leading_zero ? std::nullopt : std::optional(value);
}

Lines lines_of(std::string_view text) {
  Lines lines;
  for (const std::string_view line : split_lines(trim_end(text))) lines.push_back(split_words(line));
  return lines;
}

}  // namespace kaktus::guess
