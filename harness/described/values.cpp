#include "harness/described/values.hpp"

#include <array>
#include <bit>

#include "harness/described/formula.hpp"

namespace kaktus::described {
namespace {

Bounds part_of(Bounds bounds, Wide low, Wide high) {
  const auto inside = [&](Wide value) {
    return static_cast<Number>(std::clamp<Wide>(value, bounds.low, bounds.high));
  };
  return {inside(low), inside(high)};
}

Bounds around(Bounds bounds, Wide centre, Number width) {
  return part_of(bounds, centre - width, centre + width);
}

void move_apart(Bounds bounds, Numbers& cells) {
  std::vector<std::pair<Number, std::size_t>> order;
  order.reserve(cells.size());
  for (const Number cell : cells) order.emplace_back(cell, order.size());
  std::sort(order.begin(), order.end());
  Wide floor = bounds.low;
  Wide ceiling = Wide{bounds.high} - std::ssize(cells);
  for (const auto& [cell, at] : order) {
    cells[at] = static_cast<Number>(std::clamp<Wide>(cell, floor, ++ceiling));
    floor = Wide{cells[at]} + 1;
  }
}

}  // namespace

Number uniform_in(Random& random, Bounds bounds) {
  const Wide count = Wide{bounds.high} - bounds.low + 1;
  if (count < Wide{1} << 32U)
    return bounds.low + static_cast<Number>(random.below(static_cast<std::size_t>(count)));
  const Wide top = random.below(std::size_t{1} << 48U);
  const Wide bits = top << 48U | random.below(std::size_t{1} << 48U);
  return static_cast<Number>(bounds.low + bits % count);
}

Number any_magnitude_in(Random& random, Bounds bounds) {
  const Number centre = bounds.nearest(0);
  const auto reach =
      static_cast<std::uint64_t>(std::max(Wide{bounds.high} - centre, Wide{centre} - bounds.low));
  const Wide width = Wide{2} << random.below(static_cast<std::size_t>(std::bit_width(reach | 1U)));
  return uniform_in(random, part_of(bounds, centre - width, centre + width));
}

Number unit_to_draw_in(const Item& item, Random& random) {
  const std::size_t decimals = item.spelling.decimals;
  if (decimals == 0) return 1;
  return static_cast<Number>(apply(Op::power, 10, random.percent(50) ? decimals : random.below(decimals)));
}

Number Palette::draw(Random& random, Bounds bounds) const {
  if (!favourites.empty() && random.percent(85)) {
    if (const Number value = random.pick(favourites); bounds.holds(value)) return value;
  }
  if (unit == 1) return draw_from_spread(random, bounds);
  return bounds.nearest(unit * draw_from_spread(random, {bounds.low / unit, bounds.high / unit}));
}

Number Palette::draw_from_spread(Random& random, Bounds bounds) const {
  const Wide zero = bounds.nearest(0);
  switch (spread) {
    case Spread::near_zero:
      return uniform_in(random, around(bounds, zero, width));
    case Spread::negative:
      return uniform_in(random, bounds.low < zero ? part_of(bounds, zero - 1 - width, zero - 1)
                                                  : around(bounds, zero, width));
    case Spread::positive:
      return uniform_in(random, part_of(bounds, zero, zero + width));
    case Spread::high:
      return uniform_in(random, around(bounds, bounds.high, width));
    case Spread::low:
      return uniform_in(random, around(bounds, bounds.low, width));
    case Spread::ends: {
      const Wide centre =
          random.pick(std::array<Wide, 5>{bounds.low, bounds.low, zero, bounds.high, bounds.high});
      return uniform_in(random, around(bounds, centre, width / 3));
    }
    case Spread::uniform:
      return uniform_in(random, bounds);
    case Spread::magnitudes:
      return any_magnitude_in(random, bounds);
    case Spread::lowest:
      return bounds.low;
    case Spread::highest:
      break;
  }
  return bounds.high;
}

Palette small_palette(Random& random) {
  using enum Spread;
  const Spread spread = random.percent(80)
                            ? random.pick(std::array{near_zero, near_zero, near_zero, negative, positive})
                            : random.pick(std::array{high, high, low, ends, ends, uniform, magnitudes});
  return {spread, random.pick(std::array{1, 2, 3, 5, 9, 9, 20})};
}

Palette wide_palette(Random& random) {
  using enum Spread;
  if (random.percent(50)) return {uniform};
  const Spread spread = random.pick(std::array{near_zero, negative, positive, high, low, ends, magnitudes});
  return {spread, random.pick(std::array{1, 10, 100, 1000})};
}

bool conform(const Item& item, Bounds bounds, Numbers& cells) {
  if (cells.empty()) return true;
  const Wide room = Wide{bounds.high} - bounds.low + 1;
  if (room < (item.has(distinct) ? std::ssize(cells) : 1)) return false;
  for (Number& cell : cells) cell = bounds.nearest(cell);
  if (item.has(all_equal)) std::ranges::fill(cells, Number{cells.front()});
  if (item.has(distinct)) move_apart(bounds, cells);
  if (item.has(sorted | descending)) std::sort(cells.begin(), cells.end());
  if (item.has(descending)) std::reverse(cells.begin(), cells.end());
  return true;
}

void arrange(Numbers& cells, Shape shape, Random& random) {
  if (cells.empty()) return;
  if (shape == Shape::any && random.percent(15))
    shape = random.pick(std::array{Shape::equal, Shape::ascending, Shape::reversed});
  if (shape == Shape::equal) std::ranges::fill(cells, Number{cells.front()});
  if (shape == Shape::ascending || shape == Shape::reversed) std::sort(cells.begin(), cells.end());
  if (shape == Shape::reversed) std::reverse(cells.begin(), cells.end());
}

Numbers draw_numbers(const Item& item, Bounds bounds, std::size_t count, Palette palette, Shape shape,
                     Random& random) {
  if (item.has(distinct)) palette.width += static_cast<Number>(count);
  Numbers cells(count);
  for (Number& cell : cells) cell = palette.draw(random, bounds);
  if (item.has(distinct)) {
    conform(item, bounds, cells);
    // Moving apart puts ties in ascending order.
    if (!item.has(sorted | descending)) random.shuffle(cells);
    if (shape == Shape::any || shape == Shape::equal || item.has(sorted | descending)) return cells;
  }
  arrange(cells, shape, random);
  if (item.has(sorted | descending | all_equal)) conform(item, bounds, cells);
  return cells;
}

}  // namespace kaktus::described
