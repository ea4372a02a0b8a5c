#include "reference/grid/reader.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::grid {
namespace {

std::string quoted(std::string_view text) {
  return "\"" + printable_line(text, 40) + "\"";
}

void require_plain_text(std::string_view text) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    reject(1, "the file is UTF-16 text; save it as UTF-8");
  const std::size_t zero = text.find('\0');
  if (zero == std::string_view::npos) return;
  const auto lines_before = std::count(text.begin(), text.begin() + zero, '\n');
  reject(static_cast<std::size_t>(lines_before) + 1,
         "a zero byte: the file is UTF-16 or not text; save it as UTF-8");
}

// With the continuation bytes of UTF-8, so that a message shows the whole character.
std::string_view character_at(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U) ++end;
  return text.substr(start, end - start);
}

}  // namespace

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
    reject(line_number_, fmt::format("expected {}, found {}", expected, quoted(line)));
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
           fmt::format("{} must be a whole number from {} to {}, not {}", name, low, high, quoted(word)));
  if (form_ == Form::exact && word != std::to_string(value))
    reject(line_number_, fmt::format("{} must be written as {}, not {}", name, value, quoted(word)));
  return value;
}

std::string Reader::row_cells(std::string_view line, std::size_t wanted, Notation notation) const {
  const bool spaces_allowed = notation.spaced || form_ == Form::as_typed;
  std::string cells;
  bool after_cell = false;
  for (std::size_t at = 0; at < line.size() && cells.size() <= wanted; ++at) {
    const char letter = line[at];
    if (spaces_allowed && (letter == ' ' || letter == '\t')) {
      after_cell = false;
      continue;
    }
    if (std::find(notation.alphabet.begin(), notation.alphabet.end(), letter) == notation.alphabet.end())
      reject(line_number_, fmt::format("a cell must be one of \"{}\", not {}", notation.alphabet,
                                       quoted(character_at(line, at))));
    if (notation.spaced && after_cell)
      reject(line_number_,
             "a cell is one character, and spaces separate cells: " + quoted(line.substr(at - 1)));
    cells += letter;
    after_cell = true;
  }
  if (cells.size() != wanted)
    reject(line_number_, fmt::format("a row must have {}, not {}", counted(wanted, "cell"),
                                     cells.size() > wanted ? "more" : std::to_string(cells.size())));
  return cells;
}

Board Reader::board(Size size, Notation notation) {
  Board board(size, ' ');
  row_lines_.clear();
  for (int row = 0; row < size.rows; ++row) {
    const std::string cells =
        row_cells(next_line("a row of the map"), static_cast<std::size_t>(size.columns), notation);
    std::copy(cells.begin(), cells.end(), &board[{row, 0}]);
    row_lines_.push_back(line_number_);
  }
  return board;
}

void Reader::expect_end() {
  while (!rest_.empty()) {
    const std::string_view line = trim(take_any_line());
    if (form_ == Form::exact || !line.empty())
      reject(line_number_,
             "expected the end of the input, found " + (line.empty() ? "a blank line" : quoted(line)));
  }
}

std::string write_board(const Board& board, Notation notation) {
  std::string text;
  for (const Cell cell : board.size()) {
    text += board[cell];
    if (cell.column + 1 == board.size().columns)
      text += '\n';
    else if (notation.spaced)
      text += ' ';
  }
  return text;
}

}  // namespace kaktus::grid
