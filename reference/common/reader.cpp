#include "reference/common/reader.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::common {
namespace {

void require_plain_text(std::string_view text) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    reject(1, "the file is UTF-16 text; save it as UTF-8");
  const std::size_t zero = text.find('\0');
  if (zero == std::string_view::npos) return;
  const auto lines_before = std::count(text.begin(), text.begin() + zero, '\n');
  reject(static_cast<std::size_t>(lines_before) + 1,
         "a zero byte: the file is UTF-16 or not text; save it as UTF-8");
}

}  // namespace

std::string excerpt(std::string_view text) {
  return "\"" + printable_line(text, 40) + "\"";
}

void reject(std::size_t line, std::string_view rule) {
  throw InvalidInput(fmt::format("line {}: {}", line, rule));
}

Reader::Reader(std::string_view text, Form form) : rest_(without_byte_order_mark(text)), form_(form) {
  require_plain_text(text);
  if (form == Form::exact && rest_.size() != text.size()) reject(1, "a byte-order mark is not allowed");
}

std::string_view Reader::take_any_line() {
  ++line_number_;
  const auto ends_line = [](char letter) { return letter == '\n' || letter == '\r'; };
  const std::string_view line(rest_.begin(), std::find_if(rest_.begin(), rest_.end(), ends_line));
  rest_.remove_prefix(line.size());
  if (form_ == Form::exact && !rest_.starts_with('\n'))
    reject(line_number_, rest_.empty() ? "the last line must end with a newline"
                                       : "a line must end with \\n alone, not with a carriage return");
  if (rest_.starts_with('\r')) rest_.remove_prefix(1);
  if (rest_.starts_with('\n')) rest_.remove_prefix(1);
  return line;
}

std::string_view Reader::next_line(std::string_view expected) {
  while (!rest_.empty()) {
    const std::string_view line = take_any_line();
    if (const std::string_view content = trim(line); !content.empty()) {
      if (form_ == Form::exact) check_spacing(line);
      return content;
    }
    if (form_ == Form::exact) reject(line_number_, fmt::format("expected {}, found a blank line", expected));
  }
  reject(line_number_ + 1, fmt::format("expected {}, but the input ends", expected));
}

void Reader::check_spacing(std::string_view line) const {
  if (trim(line).size() != line.size()) reject(line_number_, "a line must not start or end with white space");
  const auto in_line = [&](char blank) { return blank != ' ' && line.find(blank) != std::string_view::npos; };
  const auto both_spaces = [](char first, char second) { return first == ' ' && second == ' '; };
  if (std::any_of(blanks.begin(), blanks.end(), in_line) ||
      std::adjacent_find(line.begin(), line.end(), both_spaces) != line.end())
    reject(line_number_, "only single spaces may separate values");
}

std::vector<std::string_view> Reader::words(std::size_t count, std::string_view expected) {
  const std::string_view line = next_line(expected);
  std::vector<std::string_view> found;
  std::string_view rest = line;
  while (!rest.empty() && found.size() < count) found.push_back(take_word(rest));
  if (found.size() < count || !rest.empty())
    reject(line_number_, fmt::format("expected {}, found {}", expected, excerpt(line)));
  return found;
}

std::vector<std::string_view> Reader::fields(std::string_view names) {
  return words(split_words(names).size(), fmt::format("\"{}\"", names));
}

int Reader::number(std::string_view word, std::string_view name, int low, int high) const {
  int value = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, value);
  if (error != std::errc() || stop != end || value < low || value > high)
    reject(line_number_,
           fmt::format("{} must be a whole number from {} to {}, not {}", name, low, high, excerpt(word)));
  if (form_ == Form::exact && word != std::to_string(value))
    reject(line_number_, fmt::format("{} must be written as {}, not {}", name, value, excerpt(word)));
  return value;
}

void Reader::expect_end() {
  while (!rest_.empty()) {
    const std::string_view line = trim(take_any_line());
    if (form_ == Form::exact || !line.empty())
      reject(line_number_,
             "expected the end of the input, found " + (line.empty() ? "a blank line" : excerpt(line)));
  }
}

}  // namespace kaktus::common
