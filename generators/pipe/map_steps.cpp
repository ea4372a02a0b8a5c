#include "generators/pipe/map_steps.hpp"

#include <algorithm>

#include "generators/grid/edits.hpp"
#include "generators/grid/shapes.hpp"
#include "reference/pipe/solver.hpp"

namespace kaktus::pipe_problem {
namespace {

using grid::Block;
using grid::Cut;
using grid::Placing;

bool is_valid(const Map& map) {
  return map.pipes[map.start] != no_pipe && map.hours >= 1 && map.hours <= max_hours;
}

bool retype(Map& map, Placing placing) {
  return std::exchange(map.pipes[placing.cell], placing.piece) != placing.piece && is_valid(map);
}

bool clear_cell(Map& map, Cell cell) {
  return retype(map, {cell, no_pipe});
}

bool clear_block(Map& map, Block block) {
  for (const Cell cell : map.pipes.size())
    if (block.contains(cell) && cell != map.start) map.pipes[cell] = no_pipe;
  return true;
}

bool lower_hours(Map& map, int by) {
  map.hours -= by;
  return is_valid(map);
}

bool move_start(Map& map, Cell start) {
  map.start = start;
  return is_valid(map);
}

// Pipes within `fringe` cells of the reachable ones stay too: a wrong solution may enter them.
bool clear_out_of_reach(Map& map, int fringe) {
  const auto near = grid::spread(map.pipes.size(), reach(map).order,
                                 [&](Cell, Direction, int moves) { return moves <= fringe; });
  for (const Cell cell : near.times.find_all(grid::never)) map.pipes[cell] = no_pipe;
  return true;
}

bool crop_to_pipes(Map& map, int least_side) {
  const Block block = block_around(pipe_cells(map), map.pipes.size(), least_side);
  map.pipes = cropped(map.pipes, block);
  map.start = {map.start.row - block.corner.row, map.start.column - block.corner.column};
  return true;
}

// A map that would be too small is filled up with empty lines, so loops can still be drawn tighter.
bool drop(Map& map, Cut cut) {
  const grid::Board rest = without(map.pipes, cut);
  map.start = cut.moved(map.start, map.pipes.size());
  map.pipes =
      grid::Board({std::max(min_side, rest.size().rows), std::max(min_side, rest.size().columns)}, no_pipe);
  paste(map.pipes, rest, {0, 0});
  return is_valid(map);
}

std::vector<int> halvings(int value) {
  std::vector<int> all;
  for (; value > 0; value /= 2) all.push_back(value);
  return all;
}

// The start moves, the pipe under it goes, and L changes.
void add_moves_of_the_start(MapSteps& list, const Map& map) {
  list.add(std::vector{1, 0, 2, -1}, reach(map).order, [](Map& next, int by, Cell start) {
    const Cell old = next.start;
    return move_start(next, start) && clear_cell(next, old) && lower_hours(next, by);
  });
}

}  // namespace

std::vector<Cell> pipe_cells(const Map& map) {
  std::vector<Cell> cells;
  for (const Cell cell : map.pipes.size())
    if (map.pipes[cell] != no_pipe) cells.push_back(cell);
  return cells;
}

void add_bold_steps(MapSteps& list, const Map& map) {
  list.add(std::vector{Block{{0, 0}, map.pipes.size()}}, clear_block);
  list.add(std::vector{0, 1}, clear_out_of_reach);
  list.add(std::vector{min_side}, crop_to_pipes);
  list.add(halvings(map.hours - 1), lower_hours);
}

void add_fine_steps(MapSteps& list, const Map& map) {
  std::vector<Block> blocks = grid::blocks_of(map.pipes.size());
  blocks.erase(blocks.begin());  // the whole map is a bold step
  list.add(grid::cuts_of(map.pipes.size(), min_side - 1), drop);
  list.add(blocks, clear_block);
  list.add(pipe_cells(map), clear_cell);
  list.add(placings(map.pipes.find_all(cross), std::string(pipe_types.substr(1))), retype);
  list.add(pipe_cells(map), move_start);
}

void add_double_steps(MapSteps& list, const Map& map) {
  const std::vector<Cut> lines = grid::single_cuts_of(map.pipes.size(), min_side - 1);
  const std::vector<Cell> cells = pipe_cells(map);
  const std::vector<Placing> retypings = placings(cells, std::string(pipe_types));
  add_moves_of_the_start(list, map);
  list.add(lines, std::vector{1, 2, 3, 4},
           [](Map& next, Cut cut, int by) { return drop(next, cut) && lower_hours(next, by); });
  list.add(cells, std::vector{1, 2, -1},
           [](Map& next, Cell cell, int by) { return clear_cell(next, cell) && lower_hours(next, by); });
  list.add(cells, cells, [](Map& next, Cell cell, Cell start) {
    return move_start(next, start) && clear_cell(next, cell);
  });
  list.add(lines, cells,
           [](Map& next, Cut cut, Cell start) { return move_start(next, start) && drop(next, cut); });
  list.add(lines, retypings, [](Map& next, Cut cut, Placing placing) {
    return !cut.removes(placing.cell) && retype(next, placing) && drop(next, cut);
  });
  list.add(cells, retypings, [](Map& next, Cell cell, Placing placing) {
    return cell != placing.cell && retype(next, placing) && clear_cell(next, cell);
  });
}

}  // namespace kaktus::pipe_problem
