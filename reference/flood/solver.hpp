#pragma once

#include <optional>
#include <string>

#include "reference/flood/map.hpp"
#include "reference/grid/spread.hpp"

namespace kaktus::flood_problem {

// The fewest minutes to the den, if there is a way.
using Answer = std::optional<int>;

// One queue holds both fronts. The water stands first in it, so in every minute it moves first.
Answer solve_with_one_queue(const Map& map);

// When water from these cells, or from the map's own sources, reaches each cell.
grid::Spread flood_from(const Map& map, const std::vector<Cell>& sources);
grid::Spread flood_times(const Map& map);
// When the hedgehog can first be in each cell. It does not walk on from the den.
grid::Spread walk_times(const Map& map, const grid::Spread& flood);

std::string write_answer(Answer answer);

}  // namespace kaktus::flood_problem
