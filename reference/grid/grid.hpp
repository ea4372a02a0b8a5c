#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace kaktus::grid {

// In this order the opposite of direction d is 3 - d.
enum Direction : unsigned { up, left, right, down };
inline constexpr std::array<Direction, 4> directions = {up, left, right, down};
constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(3 - direction);
}

struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

constexpr Cell neighbour(Cell cell, Direction direction) {
  constexpr std::array<Cell, 4> offsets = {{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
  return {cell.row + offsets[direction].row, cell.column + offsets[direction].column};
}

// A rectangle, and the range of its cells in reading order.
struct Size {
  int rows = 0;
  int columns = 0;

  struct Iterator {
    Cell cell;
    int columns;

    Cell operator*() const { return cell; }
    void operator++() {
      if (++cell.column == columns) cell = {cell.row + 1, 0};
    }
    bool operator!=(const Iterator& other) const { return cell.row != other.cell.row; }
  };
  Iterator begin() const { return {{0, 0}, columns}; }
  Iterator end() const { return {{columns > 0 ? rows : 0, 0}, columns}; }

  int area() const { return rows * columns; }
  Cell centre() const { return {rows / 2, columns / 2}; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }
  bool operator==(const Size&) const = default;
};

template <typename Value>
class Grid {
 public:
  Grid() = default;
  Grid(Size size, const Value& fill) : size_(size), values_(static_cast<std::size_t>(size.area()), fill) {}

  Size size() const { return size_; }
  bool contains(Cell cell) const { return size_.contains(cell); }
  Value& operator[](Cell cell) { return values_[offset(cell)]; }
  const Value& operator[](Cell cell) const { return values_[offset(cell)]; }
  bool operator==(const Grid&) const = default;

  std::vector<Cell> find_all(const Value& value) const {
    std::vector<Cell> found;
    for (const Cell cell : size_)
      if ((*this)[cell] == value) found.push_back(cell);
    return found;
  }

 private:
  std::size_t offset(Cell cell) const {
    const int index = cell.row * size_.columns + cell.column;
    return static_cast<std::size_t>(index);
  }

  Size size_;
  std::vector<Value> values_;
};

// A map, in the characters of its input.
using Board = Grid<char>;

}  // namespace kaktus::grid
