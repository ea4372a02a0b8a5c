#include "harness/problem/text_shrinker.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <memory>

#include "harness/base/text.hpp"
#include "harness/problem/text_edits.hpp"

namespace kaktus {
namespace text_edits {

std::optional<std::int64_t> integer_in(std::string_view token) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(token.begin(), token.end(), value);
  return error == std::errc() && end == token.end() && value != INT64_MIN ? std::optional(value)
                                                                          : std::nullopt;
}

std::vector<Span> spans_of(std::size_t size) {
  constexpr std::size_t max_pieces = 128;
  std::vector<Span> spans;
  for (std::size_t piece = size; piece > 0 && size / piece <= max_pieces;
       piece = piece == 1 ? 0 : (piece + 1) / 2) {
    // From the end, where dropping disturbs the fewest positions.
    for (std::size_t end = size; end > 0; end -= std::min(end, piece))
      spans.push_back({end - std::min(end, piece), std::min(end, piece)});
  }
  return spans;
}

}  // namespace text_edits

namespace {

using namespace text_edits;

// A larger text gets these steps on its start, and the rest as it shrinks.
constexpr std::size_t max_edited_lines = 100;
constexpr std::size_t max_edited_tokens = 400;

Text parse(std::string_view input) {
  Text text;
  for (const std::string_view line : split_lines(input)) text.push_back(words_of(line));
  return text;
}

std::string write(const Text& text) {
  std::string input;
  for (const Line& line : text) input.append(join(line, " ")) += '\n';
  return input;
}

std::vector<std::int64_t> size_of(std::string_view input) {
  std::int64_t tokens = 0;
  std::int64_t bits = 0;
  std::int64_t magnitude = 0;
  std::string_view rest = input;
  for (std::string_view token; !(token = take_word(rest)).empty(); ++tokens) {
    const auto value = integer_in(token);
    bits +=
        value ? static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(std::abs(*value)))) : 0;
    magnitude += value ? std::min<std::int64_t>(std::abs(*value), 1L << 32) : 0;
  }
  return {tokens, static_cast<std::int64_t>(input.size()), bits, magnitude};
}

void add_drops(const Text& text, std::vector<Edit>& edits) {
  for (const Span span : spans_of(text.size())) edits.emplace_back([=](Text& edited) { cut(edited, span); });
  for (std::size_t line = 0; line < std::min(text.size(), max_edited_lines); ++line) {
    for (const Span span : spans_of(text[line].size())) {
      if (span.size < text[line].size()) edits.emplace_back([=](Text& edited) { cut(edited[line], span); });
    }
  }
}

// For values that must stay equal, or in order.
void add_joint_lowerings(const Text& text, std::vector<Edit>& edits) {
  for (std::size_t line = 0; line < std::min(text.size(), max_edited_lines); ++line) {
    if (text[line].size() < 2) continue;
    for (const std::int64_t divisor : {1'000'000, 1000, 10, 2, 0}) {
      edits.emplace_back([=](Text& edited) {
        for (std::string& token : edited[line]) {
          const auto value = integer_in(token);
          if (value && *value != 0)
            token = std::to_string(divisor != 0 ? *value / divisor : *value - *value / std::abs(*value));
        }
      });
    }
  }
}

std::vector<std::string> smaller_forms_of(const std::string& token) {
  std::vector<std::string> forms;
  if (const auto value = integer_in(token)) {
    for (const std::int64_t lower : {0L, 1L, -1L, *value / 1000, *value / 10, *value / 2, -*value,
                                     *value - *value / 8, *value - (*value > 0 ? 1 : -1)})
      forms.push_back(std::to_string(lower));
    // As a string of digits it may be no number at all.
    if (token.size() < 4) return forms;
  }
  for (const Span span : spans_of(token.size())) {
    if (span.size < token.size() && token.size() * forms.size() < (1U << 24U))
      forms.push_back(std::string(token).erase(span.start, span.size));
  }
  return forms;
}

void add_token_changes(const Text& text, std::vector<Edit>& edits) {
  std::size_t tokens = 0;
  for (std::size_t line = 0; line < text.size(); ++line) {
    for (std::size_t at = 0; at < text[line].size() && ++tokens <= max_edited_tokens; ++at) {
      for (std::string& form : smaller_forms_of(text[line][at]))
        edits.emplace_back([line, at, form = std::move(form)](Text& edited) { edited[line][at] = form; });
    }
  }
}

Steps steps_of(std::string_view input) {
  const auto text = std::make_shared<const Text>(parse(input));
  const auto edits = std::make_shared<std::vector<Edit>>(counted_edits(*text));
  add_drops(*text, *edits);
  add_joint_lowerings(*text, *edits);
  add_token_changes(*text, *edits);
  return {edits->size(), [text, edits](std::size_t index) {
            Text edited = *text;
            (*edits)[index](edited);
            return std::optional(write(edited));
          }};
}

}  // namespace

Shrinker text_shrinker() {
  return {.size = size_of, .steps = steps_of};
}

}  // namespace kaktus
