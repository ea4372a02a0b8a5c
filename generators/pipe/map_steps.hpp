#pragma once

#include "generators/common/step_list.hpp"
#include "reference/pipe/map.hpp"

// Ways to make one map simpler.
namespace kaktus::pipe_problem {

using MapSteps = common::StepList<Map>;

std::vector<Cell> pipe_cells(const Map& map);

// Few, and each removes much.
void add_bold_steps(MapSteps& list, const Map& map);
// One line, block or cell at a time.
void add_fine_steps(MapSteps& list, const Map& map);
void add_double_steps(MapSteps& list, const Map& map);

}  // namespace kaktus::pipe_problem
