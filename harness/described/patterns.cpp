#include "harness/described/patterns.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "harness/described/collisions.hpp"
#include "harness/described/divisors.hpp"
#include "harness/described/values.hpp"

namespace kaktus::described {
namespace {

Number within(Bounds bounds, Wide value) {
  return static_cast<Number>(std::clamp<Wide>(value, bounds.low, bounds.high));
}

Numbers each_of(std::size_t count, const std::function<Number(std::size_t)>& value_at) {
  Numbers cells(count);
  for (std::size_t at = 0; at < count; ++at) cells[at] = value_at(at);
  return cells;
}

Numbers powers_in(Bounds bounds) {
  Numbers powers;
  for (unsigned exponent = 0; exponent < 63; ++exponent) {
    const Number power = Number{1} << exponent;
    for (const Number value : {power, power, power - 1, -power}) {
      if (bounds.holds(value)) powers.push_back(value);
    }
  }
  return powers;
}

Numbers values_of_pattern(Pattern pattern, Bounds bounds, std::size_t count, Random& random) {
  const Wide room = Wide{bounds.high} - bounds.low + 1;
  const auto drawn = [&](Palette palette) {
    return each_of(count, [&](std::size_t /*at*/) { return palette.draw(random, bounds); });
  };
  const auto picked = [&](const Numbers& pool) {
    if (pool.empty()) return drawn({Spread::uniform});
    return each_of(count, [&](std::size_t /*at*/) { return random.pick(pool); });
  };
  const auto width = [&] {
    return static_cast<Number>(std::min<Wide>(random.pick(std::array{1, 1, 2, 9, 1000}), room / 2));
  };
  switch (pattern.values) {
    case Values::lowest:
      return drawn({Spread::lowest});
    case Values::highest:
      return drawn({Spread::highest});
    case Values::low:
      return drawn({Spread::low, width()});
    case Values::high:
      return drawn({Spread::high, width()});
    case Values::ends:
      return picked({bounds.low, bounds.high});
    case Values::few:
      return picked(
          each_of(2 + random.below(4), [&](std::size_t /*at*/) { return any_magnitude_in(random, bounds); }));
    case Values::counting:
      return each_of(count, [&](std::size_t at) {
        return within(bounds, bounds.low + (Wide{at} + pattern.shift) % room);
      });
    case Values::spaced:
      return each_of(count, [&](std::size_t at) {
        return within(bounds, bounds.low + (room - 1) * at / std::max<std::size_t>(count - 1, 1));
      });
    case Values::powers:
      return picked(powers_in(bounds));
    case Values::primes:
      return picked(hard_to_factor(bounds));
    case Values::composite:
      return picked(with_most_divisors(bounds));
    case Values::colliding_in_cpp:
      return colliding_in_unordered_map(bounds, count);
    case Values::colliding_when_summed:
      return each_of(count,
                     [step = step_of_colliding_sums(bounds, count)](std::size_t /*at*/) { return step; });
    case Values::colliding_in_python:
      return colliding_in_dict(bounds, count);
    default:
      return drawn({Spread::uniform});
  }
}

// Musser's sequence, on which the median of the first, the middle and the last is always nearly the least.
std::size_t rank_against_median(std::size_t at, std::size_t count) {
  const std::size_t half = count / 4 * 2;
  if (at >= 2 * half) return at;
  if (at >= half) return 2 * (at - half) + 1;
  return at % 2 == 0 ? at : half + at - 1;
}

// The golden ratio, in fixed point.
bool is_one_in_fibonacci_word(std::size_t at) {
  constexpr std::uint64_t step = 0x9e3779b97f4a7c15;
  return (at + 2) * step > (at + 1) * step;
}

// Which of the sorted values stands at this place.
std::size_t rank_at(Order order, std::size_t at, std::size_t count) {
  const std::size_t last = count - 1;
  const std::size_t up_and_down = 2 * at <= last ? 2 * at : 2 * (last - at) + 1;
  switch (order) {
    case Order::descending:
      return last - at;
    case Order::mountain:
      return up_and_down;
    case Order::valley:
      return last - up_and_down;
    case Order::zigzag:
      return at % 2 == 0 ? at / 2 : last - at / 2;
    case Order::against_median_pivot:
      return rank_against_median(at, count);
    case Order::thue_morse:
      return std::popcount(at) % 2 == 0 ? 0 : last;
    case Order::fibonacci:
      return is_one_in_fibonacci_word(at) ? last : 0;
    default:
      return at;
  }
}

void leave_one_odd(Order order, Numbers& cells, Random& random) {
  auto [usual, odd] = std::ranges::minmax(cells);
  if (random.percent(50)) std::swap(usual, odd);
  std::ranges::fill(cells, usual);
  cells[order == Order::odd_first ? 0 : order == Order::odd_last ? cells.size() - 1 : cells.size() / 2] = odd;
}

void put_in_order(Order order, Numbers& cells, Random& random) {
  const std::size_t count = cells.size();
  if (order == Order::periodic || order == Order::mirrored) {
    const std::size_t period = 2 + random.below(4);
    for (std::size_t at = 0; at < count; ++at)
      cells[at] = cells[order == Order::periodic ? at % period : std::min(at, count - 1 - at)];
    return;
  }
  if (order >= Order::odd_first && order <= Order::odd_last) return leave_one_odd(order, cells, random);
  std::ranges::sort(cells);
  cells = each_of(count, [&](std::size_t at) { return cells[rank_at(order, at, count)]; });
  for (std::size_t at = 2; order == Order::against_middle_pivot && at < count; ++at)
    std::swap(cells[at], cells[at / 2]);
  for (int swaps = order == Order::nearly_sorted ? random.between(1, 4) : 0; swaps > 0; --swaps) {
    const std::size_t at = random.below(count);
    std::swap(cells[at], cells[random.below(count)]);
  }
}

}  // namespace

Numbers patterned(Pattern pattern, Bounds bounds, std::size_t count, Random& random) {
  if (count == 0 || bounds.low > bounds.high) return Numbers(count, bounds.low);
  Numbers cells = values_of_pattern(pattern, bounds, count, random);
  if (pattern.order != Order::as_drawn) put_in_order(pattern.order, cells, random);
  return cells;
}

}  // namespace kaktus::described
