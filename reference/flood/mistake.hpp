#pragma once

#include "reference/grid/work.hpp"

namespace kaktus::flood_problem {

// The catalogue in faults.cpp says what each of these means to a student.
enum class Slip {
  none,
  // In the water's search.
  sources_in_turn,
  first_source_only,
  last_source_only,
  water_spreads_once,
  water_runs_ahead,
  water_through_rocks,
  water_through_den,
  water_floods_den,
  // In the hedgehog's search.
  dry_reads_as_flooded,
  source_reads_as_dry,
  water_late_by,
  water_moves_per_cell,
  walks_through_rocks,
  den_unseen_from_start,
  start_transposed,
  dry_time_is,
  water_time_in_a_byte,
  walk_time_in_a_byte,
  // In the answer.
  stops_with_the_water,
  answer_off_by,
  best_starts_at,
  marker_is,
  failure_printed_as,
  map_printed,
  // Crashes.
  needs_a_source,
  rows_hold,
  columns_hold,
  sources_hold,
  water_queue_holds,
  walk_queue_holds,
  shared_queue_holds,
  water_level_holds,
  walk_level_holds,
  // Too much work.
  water_marks_on_pop,
  walk_marks_on_pop,
  no_visited_marks,
};

// How a modelled solution departs from the right one. The defaults are right.
struct Mistake {
  Slip slip = Slip::none;
  int amount = 0;  // completes a slip whose name asks for a number
  grid::Movement water;
  grid::Movement walk;
  bool water_crosses_sources = false;  // harmless unless some sources are late or forgotten
  bool water_avoids_start = false;     // harmless likewise, since the hedgehog is ahead of that water
  const char* text = "";
  grid::Budget budget;
};

}  // namespace kaktus::flood_problem
