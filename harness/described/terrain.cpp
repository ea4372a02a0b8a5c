#include "harness/described/terrain.hpp"

#include <array>
#include <utility>

namespace kaktus::described {
namespace {

// Calls `visit` with each cell that is `distance` away in a straight line.
template <typename Visit>
void for_neighbours(const Field& grid, std::size_t cell, std::size_t distance, Visit visit) {
  const std::size_t column = cell % grid.columns;
  const std::size_t rows_away = distance * grid.columns;
  if (column >= distance) visit(cell - distance);
  if (column + distance < grid.columns) visit(cell + distance);
  if (cell >= rows_away) visit(cell - rows_away);
  if (cell + rows_away < grid.cells.size()) visit(cell + rows_away);
}

std::vector<std::size_t> by_distance(const Field& grid, std::size_t start) {
  std::vector<char> is_seen(grid.cells.size());
  std::vector<std::size_t> order;
  order.reserve(grid.cells.size());
  const auto reach = [&](std::size_t cell) {
    if (grid.cells[cell] == grid.cells[start] && std::exchange(is_seen[cell], 1) == 0) order.push_back(cell);
  };
  reach(start);
  for (std::size_t done = 0; done < order.size();) for_neighbours(grid, order[done++], 1, reach);
  return order;
}

template <typename Paint>
void paint(Field& grid, Paint symbol_at) {
  for (std::size_t row = 0, at = 0; row < grid.rows; ++row) {
    for (std::size_t column = 0; column < grid.columns; ++column) grid.cells[at++] = symbol_at(row, column);
  }
}

void scatter(Field& grid, Number symbol, int percent, Random& random) {
  if (percent == 0) return;
  for (Number& cell : grid.cells) {
    if (random.percent(percent)) cell = symbol;
  }
}

void paint_maze(const Inks& inks, Field& grid, Random& random) {
  std::ranges::fill(grid.cells, inks.wall());
  grid.cells[0] = inks.ground();
  for (std::vector<std::size_t> trail{0}, ways; !trail.empty(); ways.clear()) {
    for_neighbours(grid, trail.back(), 2, [&](std::size_t cell) {
      if (grid.cells[cell] != inks.ground()) ways.push_back(cell);
    });
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const std::size_t next = random.pick(ways);
    grid.cells[next] = grid.cells[(next + trail.back()) / 2] = inks.ground();
    trail.push_back(next);
  }
  scatter(grid, inks.ground(), random.pick(std::array{0, 0, 2, 10}), random);
}

// One corridor that turns at the edges. Diagonal walls take fewer cells than straight ones, so there it is
// longest.
void paint_snake(const Inks& inks, Field& grid, Random& random) {
  const int course = random.between(0, 2);
  const std::size_t pitch = course == 2 ? 3 : 2;
  paint(grid, [&](std::size_t row, std::size_t column) {
    const std::size_t across = course == 0 ? row : course == 1 ? column : row + column;
    const bool at_start = course == 0 ? column == 0 : row == 0 || (course == 2 && column + 1 == grid.columns);
    const bool at_end =
        course == 0 ? column + 1 == grid.columns : row + 1 == grid.rows || (course == 2 && column == 0);
    const bool is_door = across / pitch % 2 == 0 ? at_start : at_end;
    return across % pitch == pitch - 1 && !is_door ? inks.wall() : inks.ground();
  });
}

// A wall cuts off a part, which is crowded with the extra symbol. The rest keeps its shape.
void paint_enclosure(const Inks& inks, Field& grid, Random& random) {
  const bool by_rows = random.percent(50);
  const std::size_t side = by_rows ? grid.rows : grid.columns;
  const std::size_t fence = random.percent(50) ? random.below(side) : std::min(1 + random.below(3), side - 1);
  const int percent = random.pick(std::array{1, 25, 25, 50, 100});
  paint(grid, [&](std::size_t row, std::size_t column) {
    const std::size_t across = by_rows ? row : column;
    if (across < fence) return grid.cells[row * grid.columns + column];
    if (across == fence) return inks.wall();
    return random.percent(percent) ? inks.extra() : inks.ground();
  });
}

void paint_any(const Inks& inks, Field& grid, Random& random) {
  const int kind = random.between(0, 99);
  if (kind < 8) {
    for (Number& cell : grid.cells) cell = random.pick(inks.symbols);
  } else if (kind < 14) {
    paint_maze(inks, grid, random);
  } else if (kind < 18) {
    paint_snake(inks, grid, random);
  } else {
    scatter(grid, inks.wall(), random.pick(std::array{0, 5, 10, 20, 30, 40}), random);
  }
  if (random.percent(grid.cells.size() > 100 ? 25 : 5)) paint_enclosure(inks, grid, random);
}

}  // namespace

void paint_terrain(const Inks& inks, Shape shape, Field& grid, Random& random) {
  std::ranges::fill(grid.cells, inks.ground());
  if (shape == Shape::full_grid) {
    scatter(grid, inks.wall(), random.pick(std::array{100, 100, 90, 60, 25}), random);
  } else if (shape == Shape::winding_grid) {
    (random.percent(30) ? paint_maze : paint_snake)(inks, grid, random);
  } else if (shape == Shape::sparse_grid) {
    scatter(grid, inks.wall(), random.pick(std::array{0, 0, 1, 3}), random);
  } else if (shape != Shape::equal) {
    paint_any(inks, grid, random);
  }
}

std::vector<std::size_t> from_end_to_end(const Field& grid, Number ground, std::size_t start) {
  const auto first =
      std::find(grid.cells.begin() + static_cast<std::ptrdiff_t>(start), grid.cells.end(), ground);
  if (first == grid.cells.end()) return {};
  return by_distance(grid, by_distance(grid, static_cast<std::size_t>(first - grid.cells.begin())).back());
}

}  // namespace kaktus::described
