#include "generators/pipe/mutate.hpp"

#include "generators/common/search.hpp"
#include "generators/pipe/networks.hpp"

namespace kaktus::pipe_problem {
namespace {

Map changed_once(Map map, Random& random) {
  const int kind = random.between(0, 9);
  if (kind == 0) return starting_anywhere(map.pipes, map.hours, random);
  if (kind == 1)
    map.hours = random.between(1, max_hours);
  else
    change_a_pipe(map, random);
  return map;
}

}  // namespace

Maps mutated(Maps maps, Random& random) {
  Map& chosen = maps[random.below(maps.size())];
  Map changed = common::draw_until([&] { return changed_once(chosen, random); },
                                   [&](const Map& other) { return other != chosen; });
  if (maps.size() < max_maps && random.percent(3))
    maps.push_back(std::move(changed));
  else
    chosen = std::move(changed);
  return maps;
}

}  // namespace kaktus::pipe_problem
