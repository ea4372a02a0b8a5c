#include "harness/described/symbols.hpp"

#include <array>
#include <span>

#include "harness/described/terrain.hpp"

namespace kaktus::described {
namespace {

void draw_string(Numbers letters, Shape shape, Numbers& cells, Random& random) {
  if (random.percent(40)) random.shuffle(letters);
  letters.resize(std::min(letters.size(), random.pick(std::array<std::size_t, 5>{2, 2, 3, 4, 128})));
  for (Number& cell : cells) cell = random.pick(letters);
  const int pattern = shape == Shape::any ? random.between(0, 7) : -1;
  const std::size_t period = 1 + random.below(std::min<std::size_t>(cells.size(), 5));
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (pattern == 0) cells[at] = cells[at % period];
    if (pattern == 1) cells[cells.size() - 1 - at] = cells[at];
  }
  arrange(cells, shape, random);
  if (shape == Shape::any && random.percent(25)) {
    const std::size_t odd_one = random.below(cells.size());
    cells[odd_one] = random.pick(letters);
  }
}

// Where single symbols go: anywhere, to the corners, or to the two ends of a longest way over the ground.
class Spots {
 public:
  Spots(const Field& table, Number ground, bool is_far, Random& random)
      : table_(table), random_(random), in_corners_(!is_far && random.percent(20)) {
    if (is_far) way_ = from_end_to_end(table, ground, random.below(table.cells.size()));
    if (random.percent(50)) std::ranges::reverse(way_);
  }

  std::size_t next() {
    const std::size_t turn = turn_++;
    if (in_corners_ && turn < 3) {
      const std::size_t last = table_.cells.size() - 1;
      return random_.pick(std::array{std::size_t{0}, table_.columns - 1, last + 1 - table_.columns, last});
    }
    if (way_.empty() || turn > 2 || (turn == 2 && random_.percent(30))) return anywhere();
    const std::size_t inset = std::min(random_.pick(std::array<std::size_t, 4>{0, 0, 1, 3}), way_.size() - 1);
    if (turn == 2) return way_[0];
    return way_[turn == 0 ? inset : way_.size() - 1 - inset];
  }

 private:
  std::size_t anywhere() { return random_.below(table_.cells.size()); }

  const Field& table_;
  Random& random_;
  bool in_corners_;
  std::vector<std::size_t> way_;
  std::size_t turn_ = 0;
};

// The ground is mostly the first symbol, and the others take turns as the wall.
Inks inks_of(Numbers common, Random& random) {
  if (random.percent(85)) {
    std::span others = std::span(common).subspan(1);
    random.shuffle(others);
  } else {
    random.shuffle(common);
  }
  return {std::move(common)};
}

}  // namespace

std::vector<Bounds> symbol_limits(const Item& item, const Numbers& known, std::size_t cells) {
  const Bounds any{0, static_cast<Number>(cells)};
  std::vector<Bounds> limits(item.symbols.size(), any);
  for (const Clause& count : item.clauses) {
    if (count.sort != Clause::Sort::count) continue;
    const Bounds times = evaluate(count.values, known);
    limits[static_cast<std::size_t>(count.members.front())] = {any.nearest(times.low),
                                                               any.nearest(times.high)};
  }
  return limits;
}

void meet_limits(const std::vector<Bounds>& limits, std::size_t start, Numbers& cells) {
  Numbers tally(limits.size());
  for (const Number cell : cells) ++tally[static_cast<std::size_t>(cell)];
  const auto first_below = [&](Number Bounds::*end) {
    std::size_t symbol = 0;
    while (symbol < limits.size() && tally[symbol] >= limits[symbol].*end) ++symbol;
    return symbol;
  };
  // Cells of the symbols that are over `over` go to those that are below `below`.
  const auto move = [&](Number Bounds::*over, Number Bounds::*below) {
    std::size_t taker = first_below(below);
    for (std::size_t step = 0, at = start; step < cells.size() && taker < limits.size(); ++step, ++at) {
      if (at >= cells.size()) at = 0;
      const auto giver = static_cast<std::size_t>(cells[at]);
      if (tally[giver] <= limits[giver].*over) continue;
      cells[at] = static_cast<Number>(taker);
      --tally[giver];
      ++tally[taker];
      taker = first_below(below);
    }
  };
  move(&Bounds::high, &Bounds::low);
  move(&Bounds::low, &Bounds::low);
  move(&Bounds::high, &Bounds::high);
}

void draw_symbols(const std::vector<Bounds>& limits, Shape shape, Field& table, Random& random) {
  const auto cells = static_cast<Number>(table.rows * table.columns);
  table.cells.resize(table.rows * table.columns);
  if (cells == 0) return;
  Numbers common;
  Numbers rare;
  for (std::size_t symbol = 0; symbol < limits.size(); ++symbol)
    (limits[symbol].high == cells ? common : rare).push_back(static_cast<Number>(symbol));
  if (common.empty()) common = rare;
  const Inks inks = inks_of(common, random);
  const bool is_string = table.rows == 1 && (rare.empty() || random.percent(50));
  if (is_string)
    draw_string(common, shape, table.cells, random);
  else
    paint_terrain(inks, shape, table, random);

  Spots spots(table, inks.ground(), !is_string && random.percent(shape == Shape::winding_grid ? 85 : 50),
              random);
  random.shuffle(rare);
  std::vector<std::pair<std::size_t, Number>> marks;
  for (const Number symbol : rare) {
    for (Number left = any_magnitude_in(random, limits[static_cast<std::size_t>(symbol)]); left > 0; --left)
      marks.emplace_back(spots.next(), symbol);
  }
  const bool is_pure = is_string || shape == Shape::full_grid || shape == Shape::equal;
  for (int left = is_pure ? 0 : random.pick(std::array{0, 1, 1, 1, 2, 2, 3, 5}); left > 0; --left)
    table.cells[spots.next()] = inks.extra();
  for (const auto& [at, symbol] : marks) table.cells[at] = symbol;
  meet_limits(limits, random.below(table.cells.size()), table.cells);
}

}  // namespace kaktus::described
