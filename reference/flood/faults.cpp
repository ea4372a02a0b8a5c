#include "reference/flood/faults.hpp"

#include "reference/common/catalogue.hpp"
#include "reference/flood/model.hpp"

namespace kaktus::flood_problem {
namespace {

using Mistakes = std::vector<Mistake>;
using Movements = std::vector<grid::Movement>;
using Entries = std::vector<common::Entry<Mistake>>;
using namespace common::joining_lists;

Mistakes slip(Slip kind, const std::vector<int>& amounts = {0}) {
  return common::varied(Mistake{kind}, &Mistake::amount, amounts);
}

Mistakes moving(grid::Movement Mistake::*mover, const Movements& movements, Slip kind = Slip::none) {
  return common::varied(Mistake{kind}, mover, movements);
}

// The two searches may share their table and bounds check, or each have its own.
Mistakes in_either_search(const Movements& movements) {
  Mistakes both = moving(&Mistake::walk, movements);
  for (Mistake& mistake : both) mistake.water = mistake.walk;
  return both + moving(&Mistake::walk, movements) + moving(&Mistake::water, movements);
}

Mistakes forgetting_sources(Slip kind) {
  return {{.slip = kind}, {.slip = kind, .water_crosses_sources = true}};
}

Mistakes printing(const std::vector<const char*>& texts) {
  return common::varied(Mistake{Slip::failure_printed_as}, &Mistake::text, texts);
}

// A compiled program that runs out of time, one that runs out of memory first, and an interpreted one.
Mistakes blowing_up(Slip kind) {
  return {{.slip = kind, .budget = {Verdict::time_limit, 200'000'000}},
          {.slip = kind, .budget = {Verdict::memory_limit, 10'000'000}},
          {.slip = kind, .budget = {Verdict::time_limit, 5'000'000}}};
}

// The queue may also be a large array, which overflows.
Mistakes marking_on_pop(Slip kind) {
  return blowing_up(kind) + Mistakes{{.slip = kind, .budget = {Verdict::runtime_error, 500'000}}};
}

Entries faults_of_water() {
  return {
      {"water-sources-sequential",
       "Each source floods the map in turn and keeps its times, so a nearer source comes too late; put all "
       "sources in the queue at once.",
       slip(Slip::sources_in_turn) + Mistakes{{.slip = Slip::sources_in_turn, .water_avoids_start = true}}},
      {"one-source-only", "Only one * spreads, but a map may have many.",
       forgetting_sources(Slip::first_source_only) + forgetting_sources(Slip::last_source_only)},
      {"water-spreads-once",
       "Only the original sources spread; a cell that has flooded must spread in the next minute too.",
       slip(Slip::water_spreads_once)},
      {"water-runs-ahead",
       "The map is flooded while it is scanned, so water runs many cells right and down in one minute.",
       slip(Slip::water_runs_ahead)},
      {"water-depth-first",
       "The water is spread depth first, so a cell keeps the time of a longer way; use a queue.",
       moving(&Mistake::water, grid::in_every_order(grid::Search::recursion))},
      {"water-through-rocks", "The water flows through rocks, which must stop it.",
       slip(Slip::water_through_rocks)},
      {"water-enters-den", "The water enters the den, which must stay dry and shelter the cells behind it.",
       slip(Slip::water_floods_den) + slip(Slip::water_through_den)},
      {"no-water-crash", "The program needs at least one *, but a map may have none.",
       slip(Slip::needs_a_source)},
  };
}

Entries faults_of_the_race() {
  return {
      {"never-flooded-sentinel",
       "A cell that never floods keeps a time of 0 or -1, which reads as flooded already.",
       slip(Slip::dry_reads_as_flooded)},
      {"water-source-walkable",
       "A source floods at time 0, and 0 also means never, so the hedgehog walks over *.",
       slip(Slip::source_reads_as_dry)},
      {"same-minute-flood",
       "The hedgehog enters a cell in the minute that it floods; the water must move first.",
       slip(Slip::water_late_by, {1})},
      {"water-a-minute-early",
       "The water is a minute ahead, so the hedgehog loses races that it wins by one minute.",
       slip(Slip::water_late_by, {-1})},
      {"water-moves-per-cell",
       "The water spreads for every cell taken from the queue, not once for each minute.",
       moving(&Mistake::walk, grid::in_every_order(grid::Search::queue), Slip::water_moves_per_cell)},
      {"stops-with-the-water",
       "The loop ends when the water has nowhere to go, though the hedgehog still has.",
       slip(Slip::stops_with_the_water)},
      {"den-next-to-start",
       "The den is looked for only after the first move, so one next to the start is missed.",
       slip(Slip::den_unseen_from_start)},
      {"walks-through-rocks", "The hedgehog checks only for water, so it walks through rocks.",
       slip(Slip::walks_through_rocks)},
  };
}

Entries faults_of_searching() {
  return {
      {"dfs-first-visit", "Depth-first search finds some way to the den, not the shortest; use a queue.",
       moving(&Mistake::walk, grid::in_every_order(grid::Search::recursion))},
      {"stack-for-queue",
       "Cells are taken from the end at which they are added, so the search is not breadth first.",
       moving(&Mistake::walk, grid::in_every_order(grid::Search::stack))},
      {"direction-missing",
       "One of the four directions is never tried; check the table of moves and its loop.",
       in_either_search(grid::with_a_direction_missing())},
      {"diagonal-moves", "Moves go to eight neighbours, but only four count.",
       in_either_search({{.diagonal = true}})},
      {"edge-off-by-one",
       "A bounds check is off by one, so the first or last row or column is never entered.",
       in_either_search(grid::with_an_edge_lost())},
      {"rows-columns-swapped",
       "A bounds check mixes up R and C, which shows only when the map is not square.",
       in_either_search(grid::with_sides_swapped())},
      {"wraps-around-edge",
       "A move off one edge comes back at the opposite one; check both ends of both coordinates.",
       in_either_search(grid::with_wrapping())},
      {"start-transposed", "The start's row and column are swapped.", slip(Slip::start_transposed)},
      {"no-visited-endless",
       "Visited cells are not marked, so the hedgehog walks to and fro, for ever if it is dry and cut off.",
       blowing_up(Slip::no_visited_marks)},
      {"duplicate-enqueue",
       "A cell is explored once for each shortest path to it; mark it when it enters the queue, not when it "
       "leaves.",
       marking_on_pop(Slip::walk_marks_on_pop) + marking_on_pop(Slip::water_marks_on_pop), common::only_slow},
  };
}

Entries faults_of_size() {
  return {
      {"inf-too-small",
       "The value that stands for infinity is too small: a route can take over 1,500 minutes.",
       slip(Slip::best_starts_at, {100, 251, 500, 999, 1000, 1250}) +
           slip(Slip::dry_time_is, {100, 251, 500, 999, 1000, 1250})},
      {"narrow-integer", "Minutes are kept in one byte, but they can pass 1,500.",
       slip(Slip::walk_time_in_a_byte, {127, 255}) + slip(Slip::water_time_in_a_byte, {127, 255})},
      {"array-too-small", "An array has no room for the last row or column of a 50×50 map.",
       slip(Slip::rows_hold, {49}) + slip(Slip::columns_hold, {49})},
      {"queue-too-small", "The queue is too short: any of the 2,500 cells may enter it.",
       slip(Slip::shared_queue_holds, {100, 500, 1000, 2000}) +
           slip(Slip::walk_queue_holds, {100, 500, 1000}) +
           slip(Slip::water_queue_holds, {100, 500, 1000, 2000})},
      {"frontier-too-small",
       "The list of one minute's cells is too short: it can hold far more than one row of the map.",
       slip(Slip::water_level_holds, {50, 100, 256, 500, 1000}) + slip(Slip::walk_level_holds, {50})},
      {"too-many-sources", "The list of sources is too short: nearly every cell may be a *.",
       slip(Slip::sources_hold, {10, 50, 100, 1000, 2000})},
  };
}

Entries faults_of_output() {
  return {
      {"answer-off-by-one",
       "The minutes are off by one: the start is minute 0, and the step into the den counts.",
       slip(Slip::answer_off_by, {-1, 1})},
      {"answer-equals-marker",
       "The value that marks an unreached den (99, 255, or the code of D) is also a possible answer.",
       slip(Slip::marker_is, {den, 99, 255})},
      {"misspelt-kaktus", "The word must be exactly KAKTUS.",
       printing({"CACTUS\n", "KACTUS\n", "KAKTUS.\n", "KAKTUAS\n", "Kaktus\n", "kaktus\n"})},
      {"kaktus-never-printed", "When there is no way to the den, the program must print KAKTUS.",
       printing({"", "0\n", "-1\n", "2147483647\n"})},
      {"debug-output", "The map is printed before the answer; remove the debugging output.",
       slip(Slip::map_printed)},
  };
}

Behaviour run(std::string_view input, const Mistake& mistake) {
  return run_model(parse(input), mistake);
}

}  // namespace

std::vector<KnownFault> known_faults() {
  return common::catalogue(
      {faults_of_water(), faults_of_the_race(), faults_of_searching(), faults_of_size(), faults_of_output()},
      run);
}

}  // namespace kaktus::flood_problem
