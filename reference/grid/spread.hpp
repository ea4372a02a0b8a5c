#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "reference/grid/grid.hpp"

namespace kaktus::grid {

inline constexpr int never = std::numeric_limits<int>::max();

// Where a search went, and after how many moves.
struct Spread {
  Grid<int> times;          // `never` where it did not go
  std::vector<Cell> order;  // the cells that it reached, the earliest first

  int last_time() const { return order.empty() ? 0 : times[order.back()]; }
};

inline Spread starting_from(Size size, const std::vector<Cell>& sources) {
  Spread found{Grid<int>(size, never), sources};
  found.order.reserve(static_cast<std::size_t>(size.area()));
  for (const Cell source : sources) found.times[source] = 0;
  return found;
}

// Breadth-first search. `may_move(from, direction, arrival)` is asked only about moves that stay inside.
template <typename MayMove>
Spread spread(Size size, const std::vector<Cell>& sources, MayMove may_move) {
  Spread result = starting_from(size, sources);
  for (std::size_t next = 0; next < result.order.size(); ++next) {
    const Cell from = result.order[next];
    const int arrival = result.times[from] + 1;
    for (const Direction direction : directions) {
      const Cell to = neighbour(from, direction);
      if (!size.contains(to) || result.times[to] != never || !may_move(from, direction, arrival)) continue;
      result.times[to] = arrival;
      result.order.push_back(to);
    }
  }
  return result;
}

}  // namespace kaktus::grid
