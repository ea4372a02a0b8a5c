#include "generators/flood/long_routes.hpp"

#include <algorithm>

#include "generators/common/search.hpp"
#include "generators/flood/close_race.hpp"

namespace kaktus::flood_problem {
namespace {

// A corridor that runs round the edge and then inwards, between walls two cells thick.
std::vector<Cell> spiral(Size size) {
  constexpr std::array<grid::Direction, 4> turns = {grid::right, grid::down, grid::left, grid::up};
  std::vector<Cell> path = {{0, 0}};
  std::array<int, 2> lengths = {size.columns - 1, size.rows - 1};
  for (std::size_t leg = 0; lengths[leg % 2] >= 3; ++leg) {
    for (int step = 0; step < lengths[leg % 2]; ++step)
      path.push_back(neighbour(path.back(), turns[leg % 4]));
    if (leg > 0) lengths[leg % 2] -= 3;
  }
  return path;
}

// Diagonal walls leave two cells in three open, where straight ones leave one in two.
Map staircases(Size size) {
  Map map(size, empty);
  for (const Cell cell : size) {
    const int diagonal = cell.row + cell.column;
    const bool top_end = cell.row == 0 || cell.column == size.columns - 1;
    const bool bottom_end = cell.column == 0 || cell.row == size.rows - 1;
    if (diagonal % 3 == 2 && !(diagonal % 2 == 0 ? top_end : bottom_end)) map[cell] = rock;
  }
  return map;
}

// Staircases whose turns have been moved about to make the way from the corner longer.
Map longest_corridor(Random& random) {
  const auto change = [&](Map& map) {
    const Cell near_top = grid::random_cell(random, {3, max_side});
    const Cell near_edge = turned(near_top, largest_size, random.below(4));
    for (const Cell cell : {near_edge, neighbour(near_edge, random.pick(grid::directions))})
      if (map.contains(cell) && cell != Cell{0, 0}) map[cell] = map[cell] == rock ? empty : rock;
  };
  // Fewer open cells mean fewer side ways.
  const auto score = [](const Map& map) {
    const grid::Spread found = distances_from(map, {0, 0});
    return std::pair(found.last_time(), -std::ssize(found.order));
  };
  return common::climb(staircases(largest_size), 300, change, score);
}

}  // namespace

Map mazes(Random& random, std::size_t index) {
  const auto draw_dry_map = [&] {
    const Size size = grid::random_size(random, 11, max_side);
    return with_distant_ends(maze_with_gaps(random, size, random.between(0, 6)), random);
  };
  const auto draw = [&] {
    Map map = close_race(random, index % 4 == 3 ? Race::lost : Race::won, draw_dry_map);
    add_harmless_sources(map, random, 10);
    return map;
  };
  return common::draw_until(draw, has_few_paths);
}

Map edges(Random& random, std::size_t index) {
  const Size size{max_side, index % 8 < 4 ? max_side : random.between(30, max_side - 1)};
  const std::vector<Cell> path = spiral(size);
  Map map(size, rock);
  for (const Cell cell : path) map[cell] = empty;
  // The gate is on the top side of the second round, so whoever starts at the corner passes all four edges.
  const Cell gate{3, random.between(4, size.columns - 7)};
  const auto to_gate = static_cast<std::size_t>(std::find(path.begin(), path.end(), gate) - path.begin());
  map[neighbour(gate, grid::up)] = den;
  map[path.front()] = water;
  map[path[index % 2 == 0 ? 1 : 2 * to_gate]] = hedgehog;
  // The source takes each corner in turn, and the corridor runs both ways round.
  constexpr std::array<std::size_t, 4> turns = {0, 7, 2, 3};
  return turned(map, turns[index / 2 % turns.size()]);
}

Map longest_route(Random& random, std::size_t index) {
  Map map = common::draw_until([&] { return longest_corridor(random); },
                               [](Map terrain) {
                                 terrain[{0, 0}] = hedgehog;
                                 return has_few_paths(terrain);
                               });
  const grid::Spread way = distances_from(map, {0, 0});
  const bool chased = index % 3 != 0;
  if (chased) map[way.order[0]] = water;
  map[way.order[chased ? 1 : 0]] = hedgehog;
  map[way.order.back()] = den;
  return turned(map, random.below(grid::symmetries));
}

Map longest_race(Random& random, std::size_t index) {
  const auto draw_dry_map = [&] {
    Map map = staircases(largest_size);
    map[{0, 0}] = hedgehog;
    map[random.pick(map.find_all(rock))] = den;
    return map;
  };
  // The two come from opposite ends, so each can run half the corridor.
  const auto is_long = [](const Map& map) {
    const int minutes = solve_with_one_queue(map).value_or(0);
    return minutes > 700 && minutes < 800;
  };
  const auto draw = [&] {
    return close_race(random, index % 3 == 2 ? Race::won : Race::lost,
                      [&] { return common::draw_until(draw_dry_map, is_long); });
  };
  // A source beside the start is as far from the gate, but would end the race at once.
  const Map map = common::draw_until(draw, [](const Map& race) {
    return flood_times(race).times[{0, 0}] > 1000;
  });
  // The stairs follow the two diagonals in turn.
  return turned(map, 2 * index % grid::symmetries);
}

Map exact_answer(Random& random, std::size_t index) {
  // First the values that programs give a second meaning; then every answer in turn.
  constexpr std::array<int, 8> telling = {den, 99, 255, 999, water, rock, 256, 1000};
  const int answer =
      index < telling.size() ? telling[index] : static_cast<int>((index - telling.size()) % 1500) + 1;
  for (int side = 2;; ++side) {
    if (side < max_side && side * side < answer * 3 / 2) continue;
    Map map = staircases({side, std::min(max_side, side + random.between(0, 3))});
    const std::vector<Cell> homes = distances_from(map, {0, 0}).times.find_all(answer);
    if (homes.empty()) continue;
    map[{0, 0}] = hedgehog;
    map[random.pick(homes)] = den;
    return turned(map, random.below(grid::symmetries));
  }
}

}  // namespace kaktus::flood_problem
