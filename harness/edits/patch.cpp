#include "harness/edits/patch.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

constexpr std::size_t context_lines = 3;

using WholeLines = std::vector<std::string_view>;

struct DiffLine {
  char mark;
  std::size_t before;  // how many lines of each side stand above it
  std::size_t after;
};

// With their endings.
WholeLines whole_lines(std::string_view text) {
  WholeLines lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

// By the longest common subsequence.
std::vector<DiffLine> compared(const WholeLines& before, const WholeLines& after) {
  std::vector<std::vector<std::uint16_t>> common(before.size() + 1,
                                                 std::vector<std::uint16_t>(after.size() + 1));
  for (std::size_t left = before.size(); left-- > 0;) {
    for (std::size_t right = after.size(); right-- > 0;) {
      common[left][right] = before[left] == after[right]
                                ? static_cast<std::uint16_t>(common[left + 1][right + 1] + 1)
                                : std::max(common[left + 1][right], common[left][right + 1]);
    }
  }
  std::vector<DiffLine> lines;
  for (std::size_t left = 0, right = 0; left < before.size() || right < after.size();) {
    if (left < before.size() && right < after.size() && before[left] == after[right]) {
      lines.push_back({' ', left++, right++});
    } else if (right == after.size() ||
               (left < before.size() && common[left + 1][right] >= common[left][right + 1])) {
      lines.push_back({'-', left++, right});
    } else {
      lines.push_back({'+', left, right++});
    }
  }
  return lines;
}

std::string hunk_of(std::span<const DiffLine> lines, const WholeLines& before, const WholeLines& after) {
  const auto side = [&](std::size_t above, char other) {
    const auto count = std::ssize(lines) - std::ranges::count(lines, other, &DiffLine::mark);
    return fmt::format("{},{}", count == 0 ? above : above + 1, count);
  };
  std::string text =
      fmt::format("@@ -{} +{} @@\n", side(lines.front().before, '+'), side(lines.front().after, '-'));
  for (const DiffLine& line : lines) {
    (text += line.mark) += line.mark == '+' ? after[line.after] : before[line.before];
    if (!text.ends_with('\n')) text += "\n\\ No newline at end of file\n";
  }
  return text;
}

// `patch` takes a name with spaces up to a tab, and any other odd one in C's quotes.
std::string header_name(const std::string& name) {
  if (name == printable_line(name) && name.find_first_of("\"\\\t") == std::string::npos)
    return contains(name, " ") ? name + "\t" : name;
  std::string quoted = "\"";
  for (const char byte : name) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
    quoted += is_plain ? std::string(1, byte) : fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
  }
  return quoted + "\"";
}

// The decoded line `was` is `saved` in the file. What `now` keeps of its two ends is taken from there.
std::string line_in_saved_bytes(std::string_view saved, std::string_view was, std::string_view now) {
  const auto same_start = static_cast<std::size_t>(std::ranges::mismatch(was, saved).in1 - was.begin());
  const auto same_end = static_cast<std::size_t>(
      std::mismatch(was.rbegin(), was.rend(), saved.rbegin(), saved.rend()).first - was.rbegin());
  if (same_start + same_end > std::min(was.size(), saved.size())) return std::string(now);
  return replace_all(now, was.substr(same_start, was.size() - same_start - same_end),
                     saved.substr(same_start, saved.size() - same_start - same_end));
}

}  // namespace

std::string unified_diff(const std::string& name, std::string_view before, std::string_view after) {
  const WholeLines old_lines = whole_lines(before);
  const WholeLines new_lines = whole_lines(after);
  const std::vector<DiffLine> lines = compared(old_lines, new_lines);
  std::string text = fmt::format("--- {0}\n+++ {0}\n", header_name(name));
  for (std::size_t first = 0; first < lines.size(); ++first) {
    if (lines[first].mark == ' ') continue;
    std::size_t last = first;
    for (std::size_t next = first; next < lines.size() && next <= last + 2 * context_lines + 1; ++next) {
      if (lines[next].mark != ' ') last = next;
    }
    const std::size_t start = first - std::min(first, context_lines);
    const std::size_t end = std::min(lines.size(), last + context_lines + 1);
    text += hunk_of(std::span(lines).subspan(start, end - start), old_lines, new_lines);
    first = last;
  }
  return text;
}

std::string in_saved_bytes(std::string_view saved, std::string_view before, std::string_view after) {
  const std::string_view content = without_byte_order_mark(saved);
  const WholeLines saved_lines = whole_lines(content);
  const WholeLines old_lines = whole_lines(before);
  const WholeLines new_lines = whole_lines(after);
  std::string bytes(saved.substr(0, saved.size() - content.size()));
  if (saved_lines.size() != old_lines.size()) return bytes.append(after);
  const std::vector<DiffLine> lines = compared(old_lines, new_lines);
  for (const DiffLine& line : lines) {
    if (line.mark == ' ') bytes += saved_lines[line.before];
    if (line.mark != '+') continue;
    std::string now(new_lines[line.after]);
    for (const DiffLine& gone : lines) {
      if (gone.mark == '-' && saved_lines[gone.before] != old_lines[gone.before])
        now = line_in_saved_bytes(saved_lines[gone.before], old_lines[gone.before], now);
    }
    bytes += now;
  }
  return bytes;
}

}  // namespace kaktus
