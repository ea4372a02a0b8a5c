#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "reference/grid/spread.hpp"

namespace kaktus::grid {

enum class Bounds {
  exact,
  columns_checked_against_rows,
  rows_checked_against_columns,
  both_swapped,
  rows_run_on,     // one flat array, and only its two ends are checked
  negative_wraps,  // index -1 is the last, as in Python
};

enum class Search { queue, stack, recursion };

// How a modelled solution gets about a map. The defaults are right.
struct Movement {
  std::array<Direction, 4> order = directions;
  Search search = Search::queue;
  Bounds bounds = Bounds::exact;
  std::optional<Direction> missing_direction;
  std::optional<Direction> lost_edge;
  bool diagonal = false;

  std::optional<Cell> step(Cell from, Direction direction, Size size) const;
};

// The forms of the mistakes that any search on a grid can have.
std::vector<Movement> in_every_order(Search search);
std::vector<Movement> with_a_direction_missing();
std::vector<Movement> with_an_edge_lost();
std::vector<Movement> with_sides_swapped();
std::vector<Movement> with_wrapping();

struct Move {
  Cell from;
  Direction direction;
  Cell to;
  int arrival;
};
using MoveRule = std::function<bool(const Move&)>;

// How many cells have left the queue once `cell` has.
int place_in_order(const Spread& found, Cell cell);

// Carries a search on from all its cells, and enters each further cell once.
void explore(Spread& found, const Movement& movement, const MoveRule& may_move);

}  // namespace kaktus::grid
