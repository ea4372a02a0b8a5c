#include "reference/pipe/model_search.hpp"

namespace kaktus::pipe_problem {

Map ModelSearch::as_understood(Map map) {
  if (is(Slip::hours_off_by)) map.hours += mistake_.amount;
  if (is(Slip::first_hour_lasts) && map.hours == 1) map.hours = mistake_.amount;
  if (is(Slip::start_opens_everywhere)) map.pipes[map.start] = cross;
  if (is(Slip::start_transposed)) std::swap(map.start.row, map.start.column);
  // These two read the whole fixed array, not only this map's part of it.
  if (is(Slip::start_transposed)) old_pipes_ = grid::Board(largest_size, no_pipe);
  if (is(Slip::start_transposed) || is(Slip::stale_pipes)) {
    for (const Cell cell : map.pipes.size()) old_pipes_[cell] = map.pipes[cell];
    map.pipes = old_pipes_;
  }
  return map;
}

bool ModelSearch::joined(const Map& map, const grid::Move& move) const {
  // Up swaps with left, and right with down.
  const auto out = static_cast<Direction>(is(Slip::axes_swapped) ? move.direction ^ 1U : move.direction);
  const auto back = is(Slip::opposite_is_xor)
                        ? static_cast<Direction>(out ^ static_cast<unsigned>(mistake_.amount))
                        : opposite(out);
  return opens(map.pipes[move.from], out, mistake_.leaving) &&
         opens(map.pipes[move.to], back, mistake_.entering);
}

// The last map's final level still stands in the queue, and moves on in this map's second hour.
void ModelSearch::add_leftovers(grid::Spread& found, const Map& map) const {
  std::vector<Cell> level = old_queue_;
  level.push_back(map.start);
  for (const Cell from : level) {
    for (const Direction direction : grid::directions) {
      const Cell to = neighbour(from, direction);
      if (!map.pipes.contains(from) || !map.joined(from, direction) || found.times[to] != grid::never)
        continue;
      found.times[to] = 1;
      found.order.push_back(to);
    }
  }
}

void ModelSearch::remember(const grid::Spread& found, int hours) {
  if (is(Slip::stale_queue)) {
    if (hours > 1) old_queue_.clear();
    for (const Cell cell : found.times.find_all(hours - 1)) old_queue_.push_back(cell);
  }
  if (is(Slip::stale_marks))
    for (const Cell cell : found.order) old_marks_[cell] = 1;
}

grid::Spread ModelSearch::search(const Map& given) {
  const Map map = as_understood(given);
  grid::Spread found = grid::starting_from(map.pipes.size(), {map.start});
  if (is(Slip::stale_queue) && map.hours > 1) add_leftovers(found, map);
  grid::explore(found, mistake_.movement, [&](const grid::Move& move) {
    const int moves = is(Slip::hour_per_cell) ? grid::place_in_order(found, move.from) : move.arrival;
    return moves < map.hours && old_marks_[move.to] == 0 && joined(map, move);
  });
  remember(found, map.hours);
  return found;
}

}  // namespace kaktus::pipe_problem
