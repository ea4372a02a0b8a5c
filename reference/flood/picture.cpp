#include "reference/flood/picture.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "reference/flood/solver.hpp"
#include "reference/grid/table.hpp"

namespace kaktus::flood_problem {
namespace {

using Picture = grid::Grid<std::string>;

constexpr std::size_t widest_table = 100;

Picture plain_picture(const Map& map, std::size_t width) {
  Picture picture(map.size(), "");
  for (const Cell cell : map.size()) picture[cell] = fmt::format("{:>{}}", map[cell], width);
  return picture;
}

void mark_route(Picture& picture, const grid::Spread& walk, Cell home) {
  constexpr std::array<std::string_view, 4> arrows = {" ↑", " ←", " →", " ↓"};
  for (Cell cell = home; walk.times[cell] > 1;) {
    for (const grid::Direction direction : grid::directions) {
      const Cell before = neighbour(cell, opposite(direction));
      if (!picture.contains(before) || walk.times[before] != walk.times[cell] - 1) continue;
      picture[before] = arrows[direction];
      cell = before;
      break;
    }
  }
}

std::string draw_walk(const Map& map, const grid::Spread& walk) {
  Picture picture = plain_picture(map, 2);
  const Cell home = den_of(map);
  std::string caption = "The hedgehog cannot reach the den; o marks where it can go.\n";
  if (walk.times[home] == grid::never) {
    for (const Cell cell : walk.order)
      if (map[cell] == empty) picture[cell] = " o";
  } else {
    mark_route(picture, walk, home);
    caption = fmt::format("The hedgehog reaches the den in {}{}.\n",
                          counted(static_cast<std::size_t>(walk.times[home]), "minute"),
                          walk.times[home] > 1 ? ", along the arrows" : "");
  }
  return caption + grid::draw_table(picture, 2);
}

std::string draw_flood(const Map& map, const grid::Spread& flood) {
  const std::size_t full_width = std::to_string(flood.last_time()).size() + 1;
  const bool fits = full_width * static_cast<std::size_t>(map.size().columns) <= widest_table;
  const std::size_t width = fits ? full_width : 2;
  Picture picture = plain_picture(map, width);
  for (const Cell cell : flood.order) {
    const int minute = flood.times[cell];
    if (minute > 0) picture[cell] = fmt::format("{:>{}}", fits ? minute : minute % 10, width);
  }
  return fmt::format("The {} in which each cell floods:\n", fits ? "minute" : "last digit of the minute") +
         grid::draw_table(picture, width);
}

}  // namespace

std::string draw(const Map& map) {
  const grid::Spread flood = flood_times(map);
  std::string text = draw_walk(map, walk_times(map, flood));
  if (flood.last_time() > 0) text += "\n" + draw_flood(map, flood);
  return text + "\nS hedgehog   D den   * water   X rock   . empty\n";
}

}  // namespace kaktus::flood_problem
