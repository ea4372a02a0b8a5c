#include "reference/grid/movement.hpp"

#include <algorithm>

namespace kaktus::grid {
namespace {

Cell wrapped(Cell cell, Size size, Bounds bounds) {
  if (bounds == Bounds::negative_wraps)
    return {cell.row < 0 ? size.rows - 1 : cell.row, cell.column < 0 ? size.columns - 1 : cell.column};
  if (bounds == Bounds::rows_run_on && cell.column < 0) return {cell.row - 1, size.columns - 1};
  if (bounds == Bounds::rows_run_on && cell.column == size.columns) return {cell.row + 1, 0};
  return cell;
}

Size believed_size(Size size, Bounds bounds) {
  if (bounds == Bounds::columns_checked_against_rows) return {size.rows, size.rows};
  if (bounds == Bounds::rows_checked_against_columns) return {size.columns, size.columns};
  return bounds == Bounds::both_swapped ? Size{size.columns, size.rows} : size;
}

class Explorer {
 public:
  Explorer(Spread& found, const Movement& movement, const MoveRule& may_move)
      : found_(found), movement_(movement), may_move_(may_move) {}

  void expand(Cell from) {
    constexpr std::array<Direction, 4> clockwise = {right, up, down, left};
    for (const Direction direction : movement_.order) {
      const auto to = movement_.step(from, direction, found_.times.size());
      if (!to) continue;
      try_move(from, direction, *to);
      if (!movement_.diagonal) continue;
      if (const auto aside = movement_.step(*to, clockwise[direction], found_.times.size()))
        try_move(from, direction, *aside);
    }
  }

 private:
  void try_move(Cell from, Direction direction, Cell to) {
    const int arrival = found_.times[from] + 1;
    if (found_.times[to] != never || !may_move_({from, direction, to, arrival})) return;
    found_.times[to] = arrival;
    found_.order.push_back(to);
    if (movement_.search == Search::recursion) expand(to);
  }

  Spread& found_;
  const Movement& movement_;
  const MoveRule& may_move_;
};

}  // namespace

std::optional<Cell> Movement::step(Cell from, Direction direction, Size size) const {
  const Cell to = wrapped(neighbour(from, direction), size, bounds);
  if (direction == missing_direction || !size.contains(to) || !believed_size(size, bounds).contains(to))
    return std::nullopt;
  if (lost_edge && !size.contains(neighbour(to, *lost_edge))) return std::nullopt;
  return to;
}

std::vector<Movement> in_every_order(Search search) {
  std::vector<Movement> all;
  Movement movement{.search = search};
  do all.push_back(movement);
  while (std::next_permutation(movement.order.begin(), movement.order.end()));
  return all;
}

std::vector<Movement> with_a_direction_missing() {
  return {{.missing_direction = up},
          {.missing_direction = left},
          {.missing_direction = right},
          {.missing_direction = down}};
}

std::vector<Movement> with_an_edge_lost() {
  return {{.lost_edge = up}, {.lost_edge = left}, {.lost_edge = right}, {.lost_edge = down}};
}

std::vector<Movement> with_sides_swapped() {
  return {{.bounds = Bounds::columns_checked_against_rows},
          {.bounds = Bounds::rows_checked_against_columns},
          {.bounds = Bounds::both_swapped}};
}

std::vector<Movement> with_wrapping() {
  return {{.bounds = Bounds::rows_run_on}, {.bounds = Bounds::negative_wraps}};
}

int place_in_order(const Spread& found, Cell cell) {
  // The cell being expanded is never far from the end.
  return static_cast<int>(found.order.rend() - std::find(found.order.rbegin(), found.order.rend(), cell));
}

void explore(Spread& found, const Movement& movement, const MoveRule& may_move) {
  Explorer explorer(found, movement, may_move);
  if (movement.search == Search::queue) {
    for (std::size_t next = 0; next < found.order.size();) explorer.expand(found.order[next++]);
    return;
  }
  std::vector<Cell> stack(found.order.rbegin(), found.order.rend());
  while (!stack.empty()) {
    const Cell from = stack.back();
    stack.pop_back();
    const auto known = static_cast<std::ptrdiff_t>(found.order.size());
    explorer.expand(from);
    if (movement.search == Search::stack)
      stack.insert(stack.end(), found.order.begin() + known, found.order.end());
  }
}

}  // namespace kaktus::grid
