#include "generators/flood/rule_maps.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "generators/common/search.hpp"
#include "generators/flood/close_race.hpp"
#include "harness/base/text.hpp"
#include "reference/flood/model.hpp"

namespace kaktus::flood_problem {
namespace {

using common::draw_until;

Map small_dry_map(Random& random, int most_rocks) {
  const Size size = grid::random_size(random, 3, 9);
  return with_distant_ends(scattered_rocks(random, size, random.between(0, most_rocks)), random);
}

Map small_race(Random& random, Race race) {
  return close_race(random, race, [&] { return small_dry_map(random, 35); });
}

bool has_a_way(const Map& map) {
  return solve_with_one_queue(map).has_value();
}

bool exposes_all(const Map& map, const std::vector<Mistake>& mistakes) {
  return std::all_of(mistakes.begin(), mistakes.end(),
                     [&](const Mistake& mistake) { return exposes(map, mistake); });
}

// Whether the two sources beside the first fit, and would do no harm without it.
bool add_bystanders(Map& map, Cell offset) {
  const Cell source = map.find_all(water).front();
  map[source] = empty;
  const Answer dry = solve_with_one_queue(map);
  for (const int side : {-1, 1}) {
    const Cell cell{source.row + side * offset.row, source.column + side * offset.column};
    if (!map.contains(cell) || !is_terrain(map[cell])) return false;
    map[cell] = water;
  }
  const bool harmless = solve_with_one_queue(map) == dry;
  map[source] = water;
  return harmless;
}

}  // namespace

Map corner_cases(Random& random, std::size_t index) {
  constexpr std::array<std::string_view, 9> patterns = {"SD",   "S*D",  "S..XD", "SX\nXD", "***\n*SD\n***",
                                                        "S.D*", "S.XD", "*SD",   "S*\n*D"};
  const std::string_view pattern = patterns[index % patterns.size()];
  const auto lines = split_lines(pattern);
  const Map core = parse(fmt::format("{} {}\n{}\n", lines.size(), lines.front().size(), pattern));
  const int margin = index < patterns.size() ? 0 : 3;
  const Size spare = grid::random_size(random, 0, margin);
  Map map({core.size().rows + spare.rows, core.size().columns + spare.columns}, rock);
  paste(map, core, grid::random_cell(random, {spare.rows + 1, spare.columns + 1}));
  return turned(map, random.below(grid::symmetries));
}

Map races(Random& random, std::size_t index) {
  return small_race(random, index % 3 == 2 ? Race::lost : Race::won);
}

Map detours(Random& random, std::size_t /*index*/) {
  return draw_until([&] { return small_race(random, Race::lost); }, has_a_way);
}

Map rival_sources(Random& random, std::size_t index) {
  constexpr std::array<Cell, 8> offsets = {
      {{0, 1}, {1, 0}, {0, 2}, {2, 0}, {2, 2}, {2, -2}, {1, 2}, {2, -1}}};
  return draw_until([&] { return small_race(random, Race::lost); },
                    [&](Map& map) {
                      // The first source must be able to reach the gate, though too late.
                      return add_bystanders(map, offsets[index % offsets.size()]) &&
                             (index % offsets.size() < 2 || exposes(map, {Slip::sources_in_turn}));
                    });
}

Map no_water(Random& random, std::size_t /*index*/) {
  return small_dry_map(random, 30);
}

Map walled_water(Random& random, std::size_t /*index*/) {
  const auto draw = [&] {
    Map map = small_dry_map(random, 50);
    const grid::Spread region = distances_from(map, start_of(map));
    for (const Cell cell : map.find_all(empty))
      if (region.times[cell] == grid::never) map[cell] = water;
    return map;
  };
  return draw_until(draw, [](const Map& map) { return exposes(map, {Slip::water_through_rocks}); });
}

Map sheltering_den(Random& random, std::size_t /*index*/) {
  const auto draw = [&] {
    Map map = small_dry_map(random, 35);
    add_harmless_sources(map, random, 4);
    return map;
  };
  return draw_until(draw, [](const Map& map) {
    return exposes_all(map, {{Slip::water_through_den}, {Slip::water_floods_den}});
  });
}

Map near_misses(Random& random, std::size_t index) {
  const std::vector<grid::Movement> shortcuts = {
      {.bounds = grid::Bounds::rows_run_on}, {.bounds = grid::Bounds::negative_wraps}, {.diagonal = true}};
  const grid::Movement& shortcut = shortcuts[index % shortcuts.size()];
  const std::vector<Mistake> mistakes = {{.water = shortcut},
                                         {.walk = shortcut},
                                         {.water = shortcut, .walk = shortcut},
                                         {Slip::water_runs_ahead}};
  return draw_until([&] { return small_race(random, Race::won); },
                    [&](const Map& map) { return exposes_all(map, mistakes); });
}

Map one_row(Random& random, std::size_t index) {
  const int length = index == 0 ? max_side : random.between(5, max_side);
  const int start = random.between(1, length / 4);
  const int home = length - 1 - random.between(0, length / 4);
  Map map({1, length}, empty);
  map[{0, start}] = hedgehog;
  map[{0, home}] = den;
  // The water follows the hedgehog, or lies anywhere.
  if (index % 3 == 2)
    add_sources(map, random, 1);
  else
    map[{0, start - 1}] = water;
  return turned(map, index % 2 == 0 ? 0 : 4);
}

Map one_column(Random& random, std::size_t index) {
  return turned(one_row(random, index), 1);
}

}  // namespace kaktus::flood_problem
