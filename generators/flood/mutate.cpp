#include "generators/flood/mutate.hpp"

#include "generators/common/search.hpp"
#include "generators/grid/edits.hpp"
#include "generators/grid/shapes.hpp"

namespace kaktus::flood_problem {
namespace {

Map grown(const Map& map, Random& random) {
  const Size spare = random.percent(50) ? Size{1, 0} : Size{0, 1};
  const Size size{map.size().rows + spare.rows, map.size().columns + spare.columns};
  if (size.rows > max_side || size.columns > max_side) return map;
  Map result(size, random.percent(70) ? empty : rock);
  paste(result, map, grid::random_cell(random, {spare.rows + 1, spare.columns + 1}));
  return result;
}

Map changed_once(Map map, Random& random) {
  const Cell cell = grid::random_cell(random, map.size());
  const int kind = random.between(0, 9);
  if (kind == 0) return grown(map, random);
  if (kind == 1) {
    const grid::Cut cut = random.pick(grid::single_cuts_of(map.size(), 1));
    return cut.removes(start_of(map)) || cut.removes(den_of(map)) ? map : without(map, cut);
  }
  if (kind <= 3)
    std::swap(map[cell], map[kind == 2 ? start_of(map) : den_of(map)]);
  else if (is_terrain(map[cell]))
    map[cell] = random.pick(std::array{empty, empty, rock, rock, water});
  return map;
}

}  // namespace

Map mutated(const Map& map, Random& random) {
  const auto draw = [&] {
    const Map once = changed_once(map, random);
    return random.percent(30) ? changed_once(once, random) : once;
  };
  return common::draw_until(draw, [&](const Map& other) { return other != map; });
}

}  // namespace kaktus::flood_problem
