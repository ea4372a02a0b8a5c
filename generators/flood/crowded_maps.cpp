#include "generators/flood/crowded_maps.hpp"

#include "generators/common/search.hpp"
#include "generators/flood/close_race.hpp"
#include "reference/flood/model.hpp"

namespace kaktus::flood_problem {
namespace {

bool is_source(Cell cell, std::size_t arrangement, Random& random) {
  switch (arrangement % 6) {
    case 0:
      return (cell.row + cell.column) % 2 == 0;
    case 1:
      return cell.row % 5 == 0 && cell.column % 5 == 0;
    case 2:
      return random.percent(95);
    case 3:
      return cell.row % 3 == 0;
    case 4:
      return (cell.row + cell.column) % 7 == 0;
    default:
      return random.percent(60);
  }
}

// Climbs by turning single cells from rock to empty and back, and puts the den where the hedgehog comes last.
Map climbed(Random& random, Map terrain, Cell start, int tries,
            const std::function<std::int64_t(const grid::Spread&)>& measure) {
  terrain[start] = hedgehog;
  const auto change = [&](Map& map) {
    char& cell = map[grid::random_cell(random, map.size())];
    if (is_terrain(cell)) cell = cell == rock ? empty : rock;
  };
  Map map = common::climb(terrain, tries, change,
                          [&](const Map& next) { return measure(distances_from(next, start)); });
  map[distances_from(map, start).order.back()] = den;
  return map;
}

// Corridors in the shape of an H, with a smaller H at each of its ends. Returns the last ends, which are all
// equally far from the root.
std::vector<Cell> dig_h_tree(Map& map, Cell root) {
  std::vector<Cell> ends = {root};
  for (const int arm : {12, 6, 3}) {
    for (const grid::Direction direction : {grid::left, grid::up}) {
      for (const Cell fork : std::exchange(ends, {}))
        for (const grid::Direction way : {direction, opposite(direction)})
          ends.push_back(dig(map, fork, way, arm));
    }
  }
  return ends;
}

// A tree that forks wherever it can, from many tips in the same minute.
Map thicket(Random& random, Cell root) {
  Map map(largest_size, rock);
  map[root] = empty;
  std::vector<Cell> tips = dig_h_tree(map, root);
  random.shuffle(tips);
  const auto open_neighbours = [&](Cell cell) {
    int count = 0;
    for (const grid::Direction direction : grid::directions)
      if (const Cell other = neighbour(cell, direction); map.contains(other) && map[other] == empty) ++count;
    return count;
  };
  for (std::size_t next = 0; next < tips.size(); ++next) {
    for (const grid::Direction direction : grid::shuffled_directions(random)) {
      const Cell cell = neighbour(tips[next], direction);
      if (!map.contains(cell) || map[cell] != rock || open_neighbours(cell) > 1) continue;
      map[cell] = empty;
      tips.push_back(cell);
    }
  }
  return map;
}

std::int64_t frontier(const grid::Spread& found) {
  return grid::widest_level(found, found.last_time() - 1);
}

Map climbed_thicket(Random& random, int tries) {
  const Cell root = largest_size.centre();
  return common::draw_until([&] { return climbed(random, thicket(random, root), root, tries, frontier); },
                            has_few_paths);
}

}  // namespace

Map many_sources(Random& random, std::size_t index) {
  Map map(largest_size, empty);
  for (const Cell cell : largest_size)
    if (cell.row > 1 && is_source(cell, index, random)) map[cell] = water;
  // The race is in the top row, and of all the sources only the one below the door can decide it.
  paste(map, Map({1, max_side}, rock), {1, 0});
  const Cell door{1, max_side - 1};
  map[door] = empty;
  map[neighbour(door, grid::down)] = water;
  const int gate = random.between(26, 40);
  const int water_minutes = 2 + door.column - gate;
  map[{1, gate}] = den;
  const bool lost = index % 3 == 2 || index % 6 == 3;
  map[{0, gate - water_minutes + (lost ? 0 : 1)}] = hedgehog;
  return turned(map, index % grid::symmetries);
}

Map most_sources(Random& random, std::size_t /*index*/) {
  const Map core = with_distant_ends(maze(random, grid::random_size(random, 7, 15)), random);
  Map map(largest_size, water);
  const Size walled{core.size().rows + 2, core.size().columns + 2};
  const Cell corner = grid::random_cell(random, {max_side - walled.rows + 1, max_side - walled.columns + 1});
  paste(map, Map(walled, rock), corner);
  paste(map, core, {corner.row + 1, corner.column + 1});
  // A change adds a source or nothing, so it is kept unless it spoils the answer.
  const auto change = [&](Map& next) {
    const Cell offset = grid::random_cell(random, walled);
    if (char& cell = next[{corner.row + offset.row, corner.column + offset.column}]; is_terrain(cell))
      cell = water;
  };
  const Answer answer = solve_with_one_queue(map);
  return common::climb(map, 400, change,
                       [&](const Map& next) { return solve_with_one_queue(next) == answer; });
}

Map branching(Random& random, std::size_t index) {
  return turned(climbed_thicket(random, 0), index % grid::symmetries);
}

Map widest_frontier(Random& random, std::size_t /*index*/) {
  return climbed_thicket(random, 400);
}

Map open_field(Random& random, std::size_t index) {
  const Size size = index < 2 ? largest_size : grid::random_size(random, 25, max_side);
  Map map(size, empty);
  const Cell far_corner{size.rows - 1, size.columns - 1};
  map[far_corner] = den;
  map[{0, 0}] = hedgehog;
  if (index % 2 == 1) {
    // The field is the water's, and the hedgehog goes round it behind a wall.
    paste(map, Map({size.rows - 1, size.columns - 1}, rock), {1, 0});
    paste(map, Map({size.rows - 2, size.columns - 2}, empty), {2, 0});
    map[{2, 0}] = water;
  } else if (index % 4 == 2) {
    map[neighbour(far_corner, grid::up)] = map[neighbour(far_corner, grid::left)] = rock;
  }
  return turned(map, random.below(grid::symmetries));
}

Map most_paths(Random& random, std::size_t /*index*/) {
  // On a larger map the count would pass what an integer holds.
  const Map field(grid::random_size(random, 22, 25), empty);
  const Map map = climbed(random, field, {0, 0}, 400,
                          [](const grid::Spread& found) { return shortest_paths(found).steps; });
  return turned(map, random.below(grid::symmetries));
}

Map covered_twice(Random& random, std::size_t index) {
  Map map(index == 0 ? largest_size : grid::random_size(random, 40, max_side), empty);
  map[{0, 0}] = water;
  map[{1, 1}] = hedgehog;
  map[{map.size().rows - 1, map.size().columns - 1}] = den;
  for (int rocks = random.between(1, 3); rocks > 0; --rocks) {
    const int row = random.between(3, map.size().rows - 3);
    map[{row, random.between(3, map.size().columns - 3)}] = rock;
  }
  return turned(map, random.below(grid::symmetries));
}

}  // namespace kaktus::flood_problem
