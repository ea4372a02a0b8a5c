#include "generators/flood/shrinker.hpp"

#include <algorithm>
#include <tuple>

#include "generators/common/step_list.hpp"
#include "generators/flood/terrain.hpp"
#include "generators/grid/edits.hpp"

namespace kaktus::flood_problem {
namespace {

using grid::Block;
using grid::Cut;
using grid::Placing;

const std::vector<char> both_ends = {hedgehog, den};

std::vector<Cell> obstacles(const Map& map) {
  std::vector<Cell> cells;
  for (const Cell cell : map.size())
    if (map[cell] == water || map[cell] == rock) cells.push_back(cell);
  return cells;
}

// The hedgehog and the den leave an empty cell behind.
bool place(Map& map, Placing placing) {
  if (!is_terrain(map[placing.cell])) return false;
  if (!is_terrain(placing.piece))
    for (const Cell old : map.find_all(placing.piece)) map[old] = empty;
  map[placing.cell] = placing.piece;
  return true;
}

bool has_both_ends(const Map& map) {
  return !map.find_all(hedgehog).empty() && !map.find_all(den).empty();
}

bool drop(Map& map, Cut cut) {
  map = without(map, cut);
  return has_both_ends(map);
}

// An end that stood in the cut moves to the next line, with the cut's other cells gone.
bool drop_and_push(Map& map, Cut cut) {
  const Map before = std::exchange(map, without(map, cut));
  for (const char end : both_ends)
    if (const Cell cell = before.find_all(end).front(); cut.removes(cell))
      place(map, {cut.moved(cell, before.size()), end});
  return has_both_ends(map) && (cut.removes(start_of(before)) || cut.removes(den_of(before)));
}

bool drop_and_place(Map& map, Cut cut, Placing placing) {
  if (cut.removes(placing.cell) || map[placing.cell] == placing.piece) return false;
  return place(map, placing) && drop(map, cut);
}

bool clear(Map& map, Block block) {
  for (const Cell cell : obstacles(map))
    if (block.contains(cell)) map[cell] = empty;
  return true;
}

bool crop_around_ends(Map& map, int margin) {
  std::vector<Cell> kept;
  const Size size = map.size();
  for (const Cell end : {start_of(map), den_of(map)})
    for (const int offset : {-margin, margin})
      kept.push_back({std::clamp(end.row + offset, 0, size.rows - 1),
                      std::clamp(end.column + offset, 0, size.columns - 1)});
  map = cropped(map, block_around(kept, size, 1));
  return true;
}

// Cells on the way from one end to the other if there were no water: halfway, a quarter of the way and so on.
std::vector<Placing> nearer_places(const Map& map) {
  Map open = map;
  open[start_of(map)] = open[den_of(map)] = empty;
  const grid::Spread from_start = distances_from(open, start_of(map));
  const grid::Spread from_den = distances_from(open, den_of(map));
  const int length = from_start.times[den_of(map)];
  std::vector<Placing> all;
  for (int moves = length == grid::never ? 0 : length / 2; moves > 0; moves /= 2) {
    for (const auto& [end, own, other] :
         {std::tuple(hedgehog, &from_start, &from_den), std::tuple(den, &from_den, &from_start)}) {
      const auto on_the_way = [&, own = own, other = other](Cell cell) {
        return own->times[cell] == moves && other->times[cell] == length - moves;
      };
      all.push_back({*std::find_if(own->order.begin(), own->order.end(), on_the_way), end});
    }
  }
  return all;
}

std::vector<std::int64_t> size_of(std::string_view input) {
  Map map = parse(input);
  const Cell home = den_of(map);
  map[home] = empty;
  return {map.size().area(), std::ssize(obstacles(map)), std::ssize(map.find_all(water)),
          distances_from(map, start_of(map)).times[home]};
}

Steps single_steps(std::string_view input) {
  const Map map = parse(input);
  common::StepList<Map> list(map, write);
  list.add(std::vector{0, 1, 4}, crop_around_ends);
  list.add(grid::cuts_of(map.size(), 1), drop);
  list.add(grid::blocks_of(map.size()), clear);
  list.add(nearer_places(map), place);
  list.add(placings(obstacles(map), {empty}), place);
  list.add(placings(map.find_all(water), {rock}), place);
  return list.steps();
}

Steps double_steps(std::string_view input) {
  const Map map = parse(input);
  const std::vector<Cut> lines = grid::single_cuts_of(map.size(), 1);
  // The cells near the den decide most races.
  const std::vector<Cell> cells = distances_from(Map(map.size(), empty), den_of(map)).order;
  common::StepList<Map> list(map, write);
  list.add(grid::cuts_of(map.size(), 1), drop_and_push);
  list.add(lines, placings(cells, {hedgehog, den, water, rock, empty}), drop_and_place);
  list.add(obstacles(map), placings(cells, {hedgehog, den}), [](Map& next, Cell cleared, Placing placing) {
    return place(next, {cleared, empty}) && place(next, placing);
  });
  return list.steps();
}

}  // namespace

Shrinker shrinker() {
  return {size_of, single_steps, double_steps};
}

}  // namespace kaktus::flood_problem
