#include <algorithm>
#include <memory>

#include "harness/problem/text_edits.hpp"

namespace kaktus::text_edits {
namespace {

constexpr std::size_t max_counts = 60;
constexpr std::size_t max_header_tokens = 6;
constexpr std::size_t max_lines_for_any_block = 40;
constexpr std::int64_t max_vertices = 200;

using Numbers = std::vector<std::size_t>;

// A number that may count something after it.
struct Count {
  std::size_t line;
  std::size_t token;
  std::size_t value;
};

void lower(Text& text, const Count& count, std::size_t by) {
  text[count.line][count.token] = std::to_string(count.value - by);
}

std::vector<Count> counts_in(const Text& text) {
  std::vector<Count> counts;
  for (std::size_t line = 0; line < text.size() && counts.size() < max_counts; ++line) {
    const std::size_t tokens = text[line].size() <= max_header_tokens ? text[line].size() : 2;
    for (std::size_t token = 0; token < tokens; ++token) {
      if (const auto value = integer_in(text[line][token]); value > 0)
        counts.push_back({line, token, static_cast<std::size_t>(*value)});
    }
  }
  return counts;
}

bool is_string_of(const Line& line, std::size_t size) {
  return line.size() == 1 && line.front().size() == size;
}

void erase_across(Line& line, std::size_t size, Span span) {
  line.size() == size ? cut(line, span) : cut(line.front(), span);
}

// Queries and permutations hold positions, which must follow the elements that stay.
void follow_positions(Text& text, const Count& count, Span dropped, const Numbers& arrays) {
  const auto first = static_cast<std::int64_t>(dropped.start);
  const auto size = static_cast<std::int64_t>(dropped.size);
  for (std::size_t line = count.line; line < text.size(); ++line) {
    if (std::ranges::binary_search(arrays, line)) continue;
    for (std::size_t token = line == count.line ? count.token + 1 : 0; token < text[line].size(); ++token) {
      const auto value = integer_in(text[line][token]);
      if (value > first && value <= static_cast<std::int64_t>(count.value) && text[line].size() > 1)
        text[line][token] = std::to_string(std::max({*value - size, first, std::int64_t{1}}));
    }
  }
}

void rank_values(Line& line) {
  std::vector<std::int64_t> values;
  for (const std::string& token : line) values.push_back(integer_in(token).value_or(0));
  std::ranges::sort(values);
  const long lowest = !values.empty() && values.front() == 0 ? 0 : 1;
  for (std::string& token : line)
    token = std::to_string(
        lowest + (std::ranges::lower_bound(values, integer_in(token).value_or(0)) - values.begin()));
}

enum class Then { nothing, follow_positions, rank_values, drop_rows };

void drop_columns(Text& text, const Count& count, const Numbers& lines, Span span, Then then) {
  for (const std::size_t line : lines) erase_across(text[line], count.value, span);
  if (then == Then::follow_positions) follow_positions(text, count, span, lines);
  if (then == Then::rank_values) rank_values(text[lines.front()]);
  if (then == Then::drop_rows) cut(text, {lines.front() + span.start, span.size});
  lower(text, count, span.size);
}

class Finder {
 public:
  explicit Finder(const Text& text) : text_(text) {}

  std::vector<Edit> find() {
    for (const Count& count : counts_in(text_)) {
      add_rows(count);
      add_columns(count);
      add_rest_of_line(count);
    }
    for (const Count& count : counts_in(text_)) {
      if (count.line > 1) break;
      add_vertices(count);
      add_any_block(count);
    }
    return std::move(edits_);
  }

 private:
  // The choices of lines that are as long as the count says: the first, the first run, and all.
  std::vector<Numbers> arrays_of(const Count& count) const {
    Numbers all;
    for (std::size_t line = count.line + 1; line < text_.size(); ++line) {
      if (text_[line].size() == count.value || is_string_of(text_[line], count.value)) all.push_back(line);
    }
    if (all.empty()) return {};
    const auto gap =
        std::ranges::adjacent_find(all, [](std::size_t one, std::size_t next) { return next != one + 1; });
    std::vector<Numbers> choices{{all.front()}, {all.begin(), gap == all.end() ? gap : gap + 1}, all};
    choices.erase(std::ranges::unique(choices).begin(), choices.end());
    return choices;
  }

  void add_columns(const Count& count) {
    for (const Numbers& choice : arrays_of(count)) {
      const auto lines = std::make_shared<const Numbers>(choice);
      std::vector<Then> sequels{Then::nothing, Then::follow_positions, Then::rank_values};
      const bool is_square =
          choice.size() == count.value && choice.back() - choice.front() + 1 == count.value;
      if (is_square) sequels.push_back(Then::drop_rows);
      for (const Span span : spans_of(count.value)) {
        for (const Then then : sequels)
          edits_.emplace_back([=](Text& text) { drop_columns(text, count, *lines, span, then); });
      }
    }
  }

  // As in "3 10 20 30" or "3 abc".
  void add_rest_of_line(const Count& count) {
    const Line& line = text_[count.line];
    const std::size_t rest = line.size() - count.token - 1;
    const bool is_string = rest == 1 && line.back().size() == count.value;
    if (rest != count.value && rest != count.value + 1 && !is_string) return;
    for (const Span span : spans_of(count.value)) {
      edits_.emplace_back([=](Text& text) {
        Line& own = text[count.line];
        is_string&& rest != count.value
            ? cut(own.back(), span)
            : cut(own, {own.size() - std::min(rest, count.value) + span.start, span.size});
        lower(text, count, span.size);
      });
    }
  }

  // Where a run of counted lines may start: soon after the count, after another counted run, or so as to end
  // the text.
  Numbers starts_of(const Count& count, std::size_t lines) const {
    Numbers starts{count.line + 1, count.line + 2, text_.size() - std::min(lines, text_.size())};
    for (const std::string& token : text_[count.line]) {
      if (const auto other = integer_in(token); other > 0)
        starts.push_back(count.line + 1 + static_cast<std::size_t>(*other));
    }
    std::erase_if(starts, [&](std::size_t start) {
      return start <= count.line || start > text_.size() || lines > text_.size() - start;
    });
    std::ranges::sort(starts);
    starts.erase(std::ranges::unique(starts).begin(), starts.end());
    return starts;
  }

  void add_rows(const Count& count) {
    const std::size_t after = text_.size() - count.line - 1;
    if (count.value > after) return;
    // T cases of one shape have several lines each.
    Numbers heights{1};
    if (after % count.value == 0 && after > count.value) heights.push_back(after / count.value);
    for (const std::size_t height : heights) {
      for (const std::size_t start : starts_of(count, count.value * height)) {
        for (const Span span : spans_of(count.value)) {
          edits_.emplace_back([=](Text& text) {
            cut(text, {start + span.start * height, span.size * height});
            lower(text, count, span.size);
          });
        }
      }
    }
  }

  // One of T cases of different shapes, or all but one.
  void add_any_block(const Count& count) {
    const std::size_t first = count.line + 1;
    if (count.value < 2 || count.value > text_.size() - first || text_[count.line].size() > 1) return;
    const std::size_t last = std::min(text_.size(), first + max_lines_for_any_block);
    for (std::size_t start = first; start < last; ++start) {
      for (std::size_t end = start + 1; end <= last; ++end) {
        edits_.emplace_back([=](Text& text) {
          text.resize(end);
          cut(text, {first, start - first});
          lower(text, count, count.value - 1);
        });
        edits_.emplace_back([=](Text& text) {
          cut(text, {start, end - start});
          lower(text, count, 1);
        });
      }
    }
  }

  // Drops a vertex with its edges. If the number beside the count counts those, it falls too.
  void add_vertices(const Count& count) {
    if (count.value < 2 || count.value > max_vertices) return;
    for (auto vertex = static_cast<std::int64_t>(count.value); vertex >= 0; --vertex)
      edits_.emplace_back([=](Text& text) { drop_vertex(text, count, vertex); });
  }

  static void drop_vertex(Text& text, const Count& count, std::int64_t vertex) {
    const auto is_edge = [](const Line& line) { return line.size() == 2 || line.size() == 3; };
    Text kept(text.begin(), text.begin() + static_cast<long>(count.line) + 1);
    for (std::size_t number = count.line + 1; number < text.size(); ++number) {
      Line& line = text[number];
      if (is_edge(line) && (integer_in(line[0]) == vertex || integer_in(line[1]) == vertex)) continue;
      for (std::size_t end = 0; end < 2 && is_edge(line); ++end) {
        if (const auto other = integer_in(line[end]); other > vertex) line[end] = std::to_string(*other - 1);
      }
      kept.push_back(std::move(line));
    }
    const auto dropped = static_cast<std::int64_t>(text.size() - kept.size());
    Line& header = kept[count.line];
    if (const auto edges =
            count.token + 1 < header.size() ? integer_in(header[count.token + 1]) : std::nullopt;
        edges >= dropped)
      header[count.token + 1] = std::to_string(*edges - dropped);
    text = std::move(kept);
    lower(text, count, 1);
  }

  const Text& text_;
  std::vector<Edit> edits_;
};

}  // namespace

std::vector<Edit> counted_edits(const Text& text) {
  return Finder(text).find();
}

}  // namespace kaktus::text_edits
