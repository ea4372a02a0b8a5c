#include "generators/grid/shapes.hpp"

#include <algorithm>

namespace kaktus::grid {

Size random_size(Random& random, int least_side, int greatest_side) {
  // Braces, unlike parentheses, fix the order of the two draws.
  return {random.between(least_side, greatest_side), random.between(least_side, greatest_side)};
}

Cell random_cell(Random& random, Size size) {
  return {random.between(0, size.rows - 1), random.between(0, size.columns - 1)};
}

std::array<Direction, 4> shuffled_directions(Random& random) {
  std::array<Direction, 4> order = directions;
  random.shuffle(order);
  return order;
}

Cell turned(Cell cell, Size size, std::size_t symmetry) {
  if ((symmetry & 2U) != 0) cell.row = size.rows - 1 - cell.row;
  if ((symmetry & 4U) != 0) cell.column = size.columns - 1 - cell.column;
  return (symmetry & 1U) != 0 ? Cell{cell.column, cell.row} : cell;
}

Direction turned(Direction direction, std::size_t symmetry) {
  constexpr Size square{3, 3};
  const Cell target = turned(neighbour(square.centre(), direction), square, symmetry);
  return *std::find_if(directions.begin(), directions.end(),
                       [&](Direction other) { return neighbour(square.centre(), other) == target; });
}

Board turned(const Board& board, std::size_t symmetry) {
  const Size size = board.size();
  Board result((symmetry & 1U) != 0 ? Size{size.columns, size.rows} : size, ' ');
  for (const Cell cell : size) result[turned(cell, size, symmetry)] = board[cell];
  return result;
}

void paste(Board& board, const Board& part, Cell corner) {
  for (const Cell cell : part.size())
    board[{corner.row + cell.row, corner.column + cell.column}] = part[cell];
}

std::vector<Passage> spanning_tree(Random& random, Size size, Cell root, int winding) {
  std::vector<Passage> passages;
  Grid<char> in_tree(size, 0);
  in_tree[root] = 1;
  for (std::vector<Cell> growing = {root}; !growing.empty();) {
    if (!random.percent(winding)) std::swap(growing[random.below(growing.size())], growing.back());
    const Cell from = growing.back();
    const auto order = shuffled_directions(random);
    const auto way = std::find_if(order.begin(), order.end(), [&](Direction direction) {
      const Cell to = neighbour(from, direction);
      return size.contains(to) && in_tree[to] == 0;
    });
    if (way == order.end()) {
      growing.pop_back();
      continue;
    }
    passages.push_back({from, *way});
    growing.push_back(neighbour(from, *way));
    in_tree[growing.back()] = 1;
  }
  return passages;
}

}  // namespace kaktus::grid
