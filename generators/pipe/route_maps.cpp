#include "generators/pipe/route_maps.hpp"

#include "generators/grid/edits.hpp"

namespace kaktus::pipe_problem {
namespace {

// Room for a route that starts near one corner and is longer than any L.
constexpr Size drawing_size{max_hours + 8, max_hours + 8};
constexpr Cell drawing_start{1, 1};

// The plan without its empty margins, turned, and with the greatest L.
Map finished(const Plan& drawing, std::size_t symmetry, Random& random) {
  std::vector<Cell> used;
  for (const Cell cell : drawing.size())
    if (drawing[cell] != 0) used.push_back(cell);
  const grid::Block block = grid::block_around(used, drawing.size(), min_side);
  const auto placed = [&](Cell cell) {
    return turned(Cell{cell.row - block.corner.row, cell.column - block.corner.column}, block.size, symmetry);
  };
  Plan plan(turned(grid::Board(block.size, no_pipe), symmetry).size(), 0);
  for (const Cell cell : used)
    for (const Direction direction : grid::directions)
      if ((drawing[cell] & towards(direction)) != 0) connect(plan, placed(cell), turned(direction, symmetry));
  return {build(plan, random), placed(drawing_start), max_hours};
}

// Joins all the cells of a block, and returns its far corner.
Cell add_mesh(Plan& plan, Cell corner, Size size) {
  for (const Cell offset : size) {
    const Cell cell{corner.row + offset.row, corner.column + offset.column};
    if (offset.row > 0) connect(plan, cell, grid::up);
    if (offset.column > 0) connect(plan, cell, grid::left);
  }
  return {corner.row + size.rows - 1, corner.column + size.columns - 1};
}

}  // namespace

Maps repeated_turns(Random& random, std::size_t index) {
  using grid::down, grid::left, grid::right, grid::up;
  const std::vector<std::vector<Direction>> figures = {{right},
                                                       {right, down},
                                                       {right, right, down},
                                                       {right, right, down, down},
                                                       {right, down, right, up},
                                                       {right, right, down, left, down, right}};
  return several(figures.size() * grid::symmetries, [&](std::size_t number) {
    const std::vector<Direction>& figure = figures[number / grid::symmetries];
    Plan plan(drawing_size, 0);
    Cell cell = drawing_start;
    for (std::size_t step = 0; step <= max_hours; ++step) {
      connect(plan, cell, figure[step % figure.size()]);
      cell = neighbour(cell, figure[step % figure.size()]);
    }
    Map map = finished(plan, number % grid::symmetries, random);
    if (index % 2 == 1) add_clutter(map.pipes, random);
    return with_few_walks(map);
  });
}

Maps dense_snakes(Random& random, std::size_t index) {
  return several(max_maps, [&](std::size_t number) {
    const Size size = grid::random_size(random, min_side, min_side + static_cast<int>(number % 2));
    Map map = snake(random, size, index % 2 == 1);
    map.hours = max_hours - static_cast<int>(number / 10);
    return with_few_walks(map);
  });
}

Maps path_counts(Random& random, std::size_t /*index*/) {
  // Meshes that meet at their corners multiply their counts, so the smallest give every power of two.
  return several(max_maps, [&](std::size_t number) {
    Plan plan(drawing_size, 0);
    for (Cell corner = drawing_start; corner.row + corner.column < max_hours;) {
      const Size mesh = number < grid::symmetries ? Size{2, 2} : grid::random_size(random, 1, 4);
      corner = add_mesh(plan, corner, mesh);
    }
    return with_few_walks(finished(plan, number % grid::symmetries, random));
  });
}

}  // namespace kaktus::pipe_problem
