#include "reference/flood/model.hpp"

#include <algorithm>

#include "reference/common/catalogue.hpp"
#include "reference/flood/model_water.hpp"
#include "reference/flood/solver.hpp"

namespace kaktus::flood_problem {
namespace {

// One run of a solution with a mistake.
class Model {
 public:
  Model(const Map& map, const Mistake& mistake)
      : map_(map),
        mistake_(mistake),
        flood_(modelled_flood(map, mistake)),
        walk_(search()),
        arrival_(walk_.times[den_of(map)]) {}

  Behaviour behaviour() const {
    if (crashes()) return {.failure = Verdict::runtime_error};
    const grid::Work spent = work();
    const auto steps = static_cast<std::uint64_t>(spent.steps);
    if (mistake_.budget.exceeded_by(spent)) return {.failure = mistake_.budget.verdict, .steps = steps};
    if (spent.steps >= grid::countless) return {.failure = Verdict::time_limit, .steps = steps};
    if (is(Slip::failure_printed_as) && !answer()) return {.output = mistake_.text};
    const std::string input = is(Slip::map_printed) ? write(map_) : "";
    return {.output = input.substr(input.find('\n') + 1) + write_answer(answer()), .steps = steps};
  }

 private:
  bool is(Slip slip) const { return mistake_.slip == slip; }

  bool is_dry(Cell cell, int minute) const {
    const int floods = flood_.times[cell];
    if (floods == grid::never)
      return is(Slip::dry_time_is) ? minute < mistake_.amount : !is(Slip::dry_reads_as_flooded);
    if (is(Slip::water_late_by)) return minute < floods + mistake_.amount;
    if (is(Slip::water_time_in_a_byte)) return minute < common::kept_in_a_byte(floods, mistake_.amount);
    if (is(Slip::walk_time_in_a_byte)) return common::kept_in_a_byte(minute, mistake_.amount) < floods;
    return minute < floods;
  }

  bool may_walk(const grid::Move& move) const {
    const char target = map_[move.to];
    if (map_[move.from] == den) return false;
    if (target == rock) return is(Slip::walks_through_rocks);
    if (target == water) return is(Slip::source_reads_as_dry);
    if (target != den || is(Slip::water_floods_den)) return is_dry(move.to, move.arrival);
    return !is(Slip::den_unseen_from_start) || move.arrival > 1;
  }

  grid::Spread search() const {
    Cell start = start_of(map_);
    if (is(Slip::start_transposed)) std::swap(start.row, start.column);
    if (!map_.contains(start)) return grid::starting_from(map_.size(), {});
    grid::Spread walk = grid::starting_from(map_.size(), {start});
    grid::explore(walk, mistake_.walk, [&](grid::Move move) {
      if (is(Slip::water_moves_per_cell)) move.arrival = grid::place_in_order(walk, move.from);
      return may_walk(move);
    });
    return walk;
  }

  Answer answer() const {
    if (arrival_ == grid::never) return std::nullopt;
    if (is(Slip::answer_off_by)) return arrival_ + mistake_.amount;
    if (is(Slip::walk_time_in_a_byte)) return common::kept_in_a_byte(arrival_, mistake_.amount);
    const bool lost =
        (is(Slip::best_starts_at) && arrival_ >= mistake_.amount) ||
        (is(Slip::marker_is) && arrival_ == mistake_.amount) ||
        (is(Slip::stops_with_the_water) && (flood_.order.empty() || arrival_ > flood_.last_time() + 1));
    return lost ? Answer() : arrival_;
  }

  // The cells that either search takes before the hedgehog is home.
  int taken_by(const grid::Spread& first, const grid::Spread& second) const {
    int count = 0;
    for (const Cell cell : map_.size())
      count += std::min(first.times[cell], second.times[cell]) < arrival_ ? 1 : 0;
    return count;
  }

  bool crashes() const {
    const int room = mistake_.amount;
    switch (mistake_.slip) {
      case Slip::needs_a_source:
        return flood_.order.empty();
      case Slip::rows_hold:
        return map_.size().rows > room;
      case Slip::columns_hold:
        return map_.size().columns > room;
      case Slip::sources_hold:
        return std::ssize(map_.find_all(water)) > room;
      case Slip::water_queue_holds:
        return std::ssize(flood_.order) > room;
      case Slip::walk_queue_holds:
        return taken_by(walk_, walk_) > room;
      case Slip::shared_queue_holds:
        return taken_by(walk_, flood_) > room;
      case Slip::water_level_holds:
        return grid::widest_level(flood_, arrival_) > room;
      case Slip::walk_level_holds:
        return grid::widest_level(walk_, arrival_ - 1) > room;
      default:
        return false;
    }
  }

  grid::Work work() const {
    if (is(Slip::water_marks_on_pop)) return shortest_paths(flood_);
    if (is(Slip::walk_marks_on_pop)) return shortest_paths(walk_, arrival_);
    if (!is(Slip::no_visited_marks)) return {};
    // A walk that outlasts every possible flood goes on for ever.
    const int endless = map_.size().area() + 1;
    const auto rule = [&](const grid::Move& move) { return may_walk(move); };
    grid::Work work =
        grid::count_walks({map_.size(), {start_of(map_)}, std::min(arrival_, endless), true, rule});
    if (work.moves == endless) {
      work.steps = grid::countless;
      // Between two cells the queue never grows; among more it grows without end.
      if (work.widest > 1) work.widest = grid::countless;
    }
    return work;
  }

  const Map& map_;
  const Mistake& mistake_;
  grid::Spread flood_;
  grid::Spread walk_;
  int arrival_;
};

}  // namespace

Behaviour run_model(const Map& map, const Mistake& mistake) {
  return Model(map, mistake).behaviour();
}

bool exposes(const Map& map, const Mistake& mistake) {
  return run_model(map, mistake) != Behaviour{.output = write_answer(solve_with_one_queue(map))};
}

grid::Work shortest_paths(const grid::Spread& found, int last_time) {
  return grid::count_shortest_paths(found, last_time, [](const grid::Move&) { return true; });
}

}  // namespace kaktus::flood_problem
