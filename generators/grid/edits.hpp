#pragma once

#include <string>
#include <vector>

#include "reference/grid/grid.hpp"

namespace kaktus::grid {

// A rectangle of cells within a map.
struct Block {
  Cell corner;
  Size size;

  bool contains(Cell cell) const {
    return size.contains({cell.row - corner.row, cell.column - corner.column});
  }
};

// Neighbouring rows or columns to be dropped.
struct Cut {
  bool of_rows = true;
  int first = 0;
  int count = 1;

  bool removes(Cell cell) const;
  Size shrunk(Size size) const;
  // Where a cell stands afterwards. One that is removed lands on the next line, or else on the last.
  Cell moved(Cell cell, Size size) const;
};

// A cell, and what is to stand there.
struct Placing {
  Cell cell;
  char piece;
};

// Each piece on each cell.
std::vector<Placing> placings(const std::vector<Cell>& cells, const std::string& pieces);

Board without(const Board& board, Cut cut);
Board cropped(const Board& board, Block block);

// Halves, quarters and so on down to single lines, the largest first, that leave at least `least_side`.
std::vector<Cut> cuts_of(Size size, int least_side);
std::vector<Cut> single_cuts_of(Size size, int least_side);
// The whole, its quarters and so on, the largest first, down to blocks of two cells.
std::vector<Block> blocks_of(Size size);

// The smallest block that holds all the cells, grown to `least_side` within `size`.
Block block_around(const std::vector<Cell>& cells, Size size, int least_side);

}  // namespace kaktus::grid
