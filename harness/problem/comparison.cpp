#include "harness/problem/comparison.hpp"

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

std::optional<std::string_view> next_line(std::string_view& text) {
  if (text.empty()) return std::nullopt;
  return trim_end(take_line(text));
}

}  // namespace

bool same_words(std::string_view left, std::string_view right) {
  if (left == right) return true;
  while (true) {
    const std::string_view word = take_word(left);
    if (word != take_word(right)) return false;
    if (word.empty()) return true;
  }
}

void for_each_differing_line(std::string_view answer, std::string_view output,
                             const std::function<bool(const DifferingLine&)>& visit) {
  answer = trim_end(answer);
  output = trim_end(output);
  for (std::size_t number = 1; !answer.empty() || !output.empty(); ++number) {
    const DifferingLine line{number, next_line(answer), next_line(output)};
    if (!same_words(line.expected.value_or(""), line.actual.value_or("")) && !visit(line)) return;
  }
}

bool same_lines(std::string_view answer, std::string_view output) {
  bool same = true;
  for_each_differing_line(answer, output, [&](const DifferingLine& /*line*/) { return same = false; });
  return same;
}

}  // namespace kaktus
