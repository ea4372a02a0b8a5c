#pragma once

#include "reference/grid/work.hpp"
#include "reference/pipe/map.hpp"

namespace kaktus::pipe_problem {

// The catalogue in faults.cpp says what each of these means to a student.
enum class Slip {
  none,
  // In the hours.
  first_hour_gives_zero,
  first_hour_lasts,
  first_hour_never_ends,
  hours_off_by,
  hour_per_cell,
  // At the start.
  start_counted_on_return,
  start_never_counted,
  start_counted_twice,
  start_opens_everywhere,
  start_transposed,
  // Between maps.
  stale_pipes,
  stale_marks,
  stale_count,
  stale_queue,
  // In a move.
  opposite_is_xor,
  axes_swapped,
  // In the count.
  last_hour_only,
  count_in_a_byte,
  marker_is,
  // Crashes.
  edges_unchecked,
  rows_hold,
  columns_hold,
  maps_hold,
  queue_holds,
  level_holds,
  // In the output.
  number_missing,
  numbered_from_zero,
  space_missing,
  newline_missing,
  header_printed,
  // Too much work.
  marks_on_pop,
  revisits_ties,
  no_visited_marks,
};

// How a modelled solution departs from the right one. The defaults are right.
struct Mistake {
  Slip slip = Slip::none;
  int amount = 0;  // completes a slip whose name asks for a number or for edges
  grid::Movement movement;
  OpeningsTable leaving = openings_by_type;
  OpeningsTable entering = openings_by_type;
  grid::Budget budget;
};

}  // namespace kaktus::pipe_problem
