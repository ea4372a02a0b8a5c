#include "reference/pipe/model.hpp"

#include <fmt/core.h>

#include "reference/common/catalogue.hpp"
#include "reference/pipe/effort.hpp"
#include "reference/pipe/model_search.hpp"

namespace kaktus::pipe_problem {
namespace {

bool looks_over_an_edge(const Map& map, const grid::Spread& found, Openings edges) {
  for (const Cell cell : found.order)
    for (const Direction direction : grid::directions)
      if ((edges & towards(direction)) != 0 && found.times[cell] + 1 < map.hours &&
          opens(map.pipes[cell], direction) && !map.pipes.contains(neighbour(cell, direction)))
        return true;
  return false;
}

bool can_move(const Map& map) {
  return forward_walks({map.pipes, map.start, 2}).steps > 0;
}

bool crashes(const Map& map, int number, const grid::Spread& found, const Mistake& mistake) {
  const int room = mistake.amount;
  switch (mistake.slip) {
    case Slip::first_hour_never_ends:
      return map.hours == 1 && can_move(map);
    case Slip::edges_unchecked:
      return looks_over_an_edge(map, found, static_cast<Openings>(mistake.amount));
    case Slip::rows_hold:
      return map.pipes.size().rows > room;
    case Slip::columns_hold:
      return map.pipes.size().columns > room;
    case Slip::maps_hold:
      return number > room;
    case Slip::queue_holds:
      return std::ssize(found.order) > room;
    case Slip::level_holds:
      return grid::widest_level(found) > room;
    default:
      return false;
  }
}

grid::Work work_on(const Map& map, const Mistake& mistake) {
  switch (mistake.slip) {
    case Slip::marks_on_pop:
      return shortest_paths(map);
    case Slip::revisits_ties:
      return calls_revisiting_ties(map, mistake.movement.order);
    case Slip::no_visited_marks:
      return forward_walks(map);
    default:
      return {};
  }
}

int count_of(const Map& map, const grid::Spread& found, const Mistake& mistake) {
  const auto count = static_cast<int>(found.order.size());
  const int returns = map.hours > 2 && count > 1 ? 1 : 0;
  switch (mistake.slip) {
    case Slip::first_hour_gives_zero:
      return map.hours == 1 ? 0 : count;
    case Slip::start_counted_on_return:
      return count - 1 + returns;
    case Slip::start_never_counted:
      return count - 1;
    case Slip::start_counted_twice:
      return count + returns;
    case Slip::last_hour_only:
      return static_cast<int>(found.times.find_all(map.hours - 1).size());
    case Slip::count_in_a_byte:
      return common::kept_in_a_byte(count, mistake.amount);
    case Slip::marker_is:
      return count == mistake.amount ? 0 : count;
    default:
      return count;
  }
}

std::string line_for(const Map& map, int number, int count, Slip slip) {
  switch (slip) {
    case Slip::number_missing:
      return fmt::format("{}\n", count);
    case Slip::numbered_from_zero:
      return fmt::format("#{} {}\n", number - 1, count);
    case Slip::space_missing:
      return fmt::format("#{}{}\n", number, count);
    case Slip::newline_missing:
      return fmt::format("#{} {}", number, count);
    case Slip::header_printed:
      return header_of(map) + line_for(map, number, count, Slip::none);
    default:
      return fmt::format("#{} {}\n", number, count);
  }
}

}  // namespace

Behaviour run_model(const Maps& maps, const Mistake& mistake) {
  ModelSearch searcher(mistake);
  std::string output;
  Behaviour spent;
  std::int64_t steps = 0;
  int number = 0;
  int count = 0;
  for (const Map& map : maps) {
    const grid::Spread found = searcher.search(map);
    if (crashes(map, ++number, found, mistake)) return {.failure = Verdict::runtime_error};
    grid::Work work = work_on(map, mistake);
    steps += work.steps;
    spent.steps = static_cast<std::uint64_t>(steps);
    // A search without marks may be a queue or a recursion.
    if (mistake.slip != Slip::no_visited_marks)
      spent.queued = std::max(spent.queued.value_or(0), static_cast<std::uint64_t>(work.widest));
    // Time adds up over the maps; a queue starts afresh.
    if (mistake.budget.verdict == Verdict::time_limit) work.steps = steps;
    if (mistake.budget.exceeded_by(work)) return {mistake.budget.verdict, "", spent.steps, spent.queued};
    count = (mistake.slip == Slip::stale_count ? count : 0) + count_of(map, found, mistake);
    output += line_for(map, number, count, mistake.slip);
  }
  // A last line without its newline is accepted, so it must not count as a difference.
  if (mistake.slip == Slip::newline_missing) output += '\n';
  return {std::nullopt, output, spent.steps, spent.queued};
}

}  // namespace kaktus::pipe_problem
