#include "generators/flood/guided_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <tuple>

#include "reference/flood/solver.hpp"

namespace kaktus::flood_problem {
namespace {

enum class Preference { oldest, newest, nearest };
using Order = std::array<grid::Direction, 4>;

int guided_minutes(const Map& map, Preference preference, const Order& order) {
  const Cell home = den_of(map);
  grid::Spread found = grid::starting_from(map.size(), {start_of(map)});
  using Entry = std::tuple<int, int, std::size_t>;  // the estimate, the tie-break, the place in `found`
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  open.emplace(0, 0, 0);
  while (!open.empty() && found.times[home] == grid::never) {
    const Cell from = found.order[std::get<2>(open.top())];
    open.pop();
    for (const grid::Direction direction : order) {
      const Cell to = neighbour(from, direction);
      if (!map.contains(to) || map[to] == rock || found.times[to] != grid::never) continue;
      found.times[to] = found.times[from] + 1;
      const int rest = std::abs(to.row - home.row) + std::abs(to.column - home.column);
      const std::array<int, 3> tie_breaks = {0, -static_cast<int>(found.order.size()), rest};
      open.emplace(found.times[to] + rest, tie_breaks[static_cast<std::size_t>(preference)],
                   found.order.size());
      found.order.push_back(to);
    }
  }
  return found.times[home];
}

}  // namespace

bool misleads_guided_searches(const Map& map) {
  const int fewest = solve_with_one_queue(map).value_or(grid::never);
  Order order = grid::directions;
  do {
    for (const Preference preference : {Preference::oldest, Preference::newest, Preference::nearest})
      if (guided_minutes(map, preference, order) == fewest) return false;
  } while (std::next_permutation(order.begin(), order.end()));
  return true;
}

}  // namespace kaktus::flood_problem
