#include "reference/grid/notation.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus::grid {
namespace {

using common::excerpt;
using common::reject;

// With the continuation bytes of UTF-8, so that a message shows the whole character.
std::string_view character_at(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U) ++end;
  return text.substr(start, end - start);
}

std::string read_row(common::Reader& reader, std::size_t wanted, Notation notation) {
  const std::string_view line = reader.next_line("a row of the map");
  const bool spaces_allowed = notation.spaced || reader.form() == common::Form::as_typed;
  std::string cells;
  bool after_cell = false;
  for (std::size_t at = 0; at < line.size() && cells.size() <= wanted; ++at) {
    const char letter = line[at];
    if (spaces_allowed && (letter == ' ' || letter == '\t')) {
      after_cell = false;
      continue;
    }
    if (std::find(notation.alphabet.begin(), notation.alphabet.end(), letter) == notation.alphabet.end())
      reject(reader.line_number(), fmt::format("a cell must be one of \"{}\", not {}", notation.alphabet,
                                               excerpt(character_at(line, at))));
    if (notation.spaced && after_cell)
      reject(reader.line_number(),
             "a cell is one character, and spaces separate cells: " + excerpt(line.substr(at - 1)));
    cells += letter;
    after_cell = true;
  }
  if (cells.size() != wanted)
    reject(reader.line_number(), fmt::format("a row must have {}, not {}", counted(wanted, "cell"),
                                             cells.size() > wanted ? "more" : std::to_string(cells.size())));
  return cells;
}

}  // namespace

WrittenBoard read_board(common::Reader& reader, Size size, Notation notation) {
  WrittenBoard written{Board(size, ' ')};
  for (int row = 0; row < size.rows; ++row) {
    const std::string cells = read_row(reader, static_cast<std::size_t>(size.columns), notation);
    std::copy(cells.begin(), cells.end(), &written.board[{row, 0}]);
    written.row_lines.push_back(reader.line_number());
  }
  return written;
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
