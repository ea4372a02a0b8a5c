#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the text shrinker's steps share.
namespace kaktus::text_edits {

using Line = std::vector<std::string>;
using Text = std::vector<Line>;
using Edit = std::function<void(Text&)>;

struct Span {
  std::size_t start = 0;
  std::size_t size = 0;
};

std::optional<std::int64_t> integer_in(std::string_view token);

// All of `size` things, their halves, quarters and so on, down to single ones where there are few enough.
std::vector<Span> spans_of(std::size_t size);

template <typename Sequence>
void cut(Sequence& sequence, Span span) {
  const auto start = sequence.begin() + static_cast<long>(span.start);
  sequence.erase(start, start + static_cast<long>(span.size));
}

// Edits that drop some things and lower the number that counts them.
std::vector<Edit> counted_edits(const Text& text);

}  // namespace kaktus::text_edits
