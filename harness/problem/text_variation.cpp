#include "harness/problem/text_variation.hpp"

#include <array>

#include "harness/base/text.hpp"
#include "harness/problem/text_edits.hpp"

namespace kaktus {

std::string varied_text(std::string_view input, Random& random) {
  std::string text(input);
  const std::vector<std::string_view> words = split_words(input);
  if (words.empty()) return text;
  const std::string_view word = random.pick(words);
  const std::string_view other = random.pick(words);
  const auto start = static_cast<std::size_t>(word.data() - input.data());
  const std::optional<std::int64_t> number = text_edits::integer_in(word);
  if (random.percent(20)) return text.replace(start, word.size(), other);
  if (!number || (word.size() > 1 && word.front() == '0')) {
    const std::size_t at = start + random.below(word.size());
    text[at] = random.pick(other);
    return text;
  }
  // Steps of any length up to about the number's own let a search close in on a value as if by halving.
  const std::size_t bits = std::min<std::size_t>(4 * word.size() + 2, 60);
  const std::size_t reach = std::size_t{1} << random.below(bits);
  const auto step = static_cast<std::int64_t>(1 + random.below(reach));
  std::int64_t moved = 0;
  if (__builtin_add_overflow(*number, random.percent(50) ? step : -step, &moved)) return text;
  return text.replace(start, word.size(), std::to_string(moved));
}

}  // namespace kaktus
