#pragma once

#include "reference/common/reader.hpp"
#include "reference/grid/grid.hpp"

namespace kaktus::grid {

// How a problem writes the rows of its maps.
struct Notation {
  std::string_view alphabet;
  bool spaced;  // a space stands between cells
};

struct WrittenBoard {
  Board board;
  std::vector<std::size_t> row_lines;

  std::size_t line_of(Cell cell) const { return row_lines[static_cast<std::size_t>(cell.row)]; }
};

WrittenBoard read_board(common::Reader& reader, Size size, Notation notation);
std::string write_board(const Board& board, Notation notation);

}  // namespace kaktus::grid
