#include "generators/grid/edits.hpp"

#include <algorithm>

namespace kaktus::grid {
namespace {

void add_cuts(std::vector<Cut>& cuts, bool of_rows, int side, int count, int least_side) {
  if (side - count < least_side) return;
  for (int end = side; end > 0; end -= count) cuts.push_back({of_rows, std::max(0, end - count), count});
}

int half_of(int side) {
  return (side + 1) / 2;
}

}  // namespace

bool Cut::removes(Cell cell) const {
  const int line = of_rows ? cell.row : cell.column;
  return line >= first && line < first + count;
}

Size Cut::shrunk(Size size) const {
  (of_rows ? size.rows : size.columns) -= count;
  return size;
}

Cell Cut::moved(Cell cell, Size size) const {
  int& line = of_rows ? cell.row : cell.column;
  if (line >= first) line = std::max(first, line - count);
  line = std::min(line, (of_rows ? size.rows : size.columns) - count - 1);
  return cell;
}

std::vector<Placing> placings(const std::vector<Cell>& cells, const std::string& pieces) {
  std::vector<Placing> all;
  for (const Cell cell : cells)
    for (const char piece : pieces) all.push_back({cell, piece});
  return all;
}

Board without(const Board& board, Cut cut) {
  Board result(cut.shrunk(board.size()), ' ');
  for (const Cell cell : board.size())
    if (!cut.removes(cell)) result[cut.moved(cell, board.size())] = board[cell];
  return result;
}

Board cropped(const Board& board, Block block) {
  Board result(block.size, ' ');
  for (const Cell cell : block.size)
    result[cell] = board[{block.corner.row + cell.row, block.corner.column + cell.column}];
  return result;
}

std::vector<Cut> single_cuts_of(Size size, int least_side) {
  std::vector<Cut> cuts;
  add_cuts(cuts, true, size.rows, 1, least_side);
  add_cuts(cuts, false, size.columns, 1, least_side);
  return cuts;
}

std::vector<Cut> cuts_of(Size size, int least_side) {
  std::vector<Cut> cuts;
  for (int count = std::max(size.rows, size.columns) / 2; count > 0; count = count == 3 ? 2 : count / 2) {
    add_cuts(cuts, true, size.rows, count, least_side);
    add_cuts(cuts, false, size.columns, count, least_side);
  }
  return cuts;
}

std::vector<Block> blocks_of(Size size) {
  std::vector<Block> blocks;
  for (Size part = size; part.area() > 1; part = {half_of(part.rows), half_of(part.columns)})
    for (int row = 0; row < size.rows; row += part.rows)
      for (int column = 0; column < size.columns; column += part.columns)
        blocks.push_back({{row, column}, part});
  return blocks;
}

Block block_around(const std::vector<Cell>& cells, Size size, int least_side) {
  Cell low = cells.front();
  Cell high = low;
  for (const Cell cell : cells) {
    low = {std::min(low.row, cell.row), std::min(low.column, cell.column)};
    high = {std::max(high.row, cell.row), std::max(high.column, cell.column)};
  }
  const Size extent{std::max(least_side, high.row - low.row + 1),
                    std::max(least_side, high.column - low.column + 1)};
  return {{std::min(low.row, size.rows - extent.rows), std::min(low.column, size.columns - extent.columns)},
          extent};
}

}  // namespace kaktus::grid
