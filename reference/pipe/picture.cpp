#include "reference/pipe/picture.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "reference/grid/table.hpp"
#include "reference/pipe/solver.hpp"

namespace kaktus::pipe_problem {
namespace {

constexpr std::array<std::string_view, 8> single_lines = {"·", "┼", "│", "─", "└", "┌", "┐", "┘"};
constexpr std::array<std::string_view, 8> double_lines = {"·", "╬", "║", "═", "╚", "╔", "╗", "╝"};

// The gap to the left of a cell shows whether the pipes on its two sides are joined.
std::string draw_cell(const Map& map, const grid::Spread& reached, Cell cell) {
  const auto is_reached = [&](Cell other) { return reached.times[other] != grid::never; };
  std::string text = " ";
  if (map.joined(cell, grid::left))
    text = is_reached(cell) && is_reached(neighbour(cell, grid::left)) ? "═" : "─";
  const auto& lines = is_reached(cell) ? double_lines : single_lines;
  return text.append(cell == map.start ? "S" : lines[type_number(map.pipes[cell])]);
}

std::string draw_map(const Map& map, std::size_t number) {
  const grid::Spread reached = reach(map);
  grid::Grid<std::string> picture(map.pipes.size(), "");
  for (const Cell cell : picture.size()) picture[cell] = draw_cell(map, reached, cell);
  return fmt::format("Map {}: from the {} at row {}, column {}, the fugitive can be in {} at hour {}.\n",
                     number, single_lines[type_number(map.pipes[map.start])], map.start.row, map.start.column,
                     counted(reached.order.size(), "cell"), map.hours) +
         grid::draw_table(picture, 2);
}

}  // namespace

std::string draw(const Maps& maps) {
  std::string text;
  for (std::size_t index = 0; index < maps.size(); ++index) text += draw_map(maps[index], index + 1) + "\n";
  return text + "S start   ╬ reachable   ┼ out of reach   · no pipe\n";
}

}  // namespace kaktus::pipe_problem
