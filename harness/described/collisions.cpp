#include "harness/described/collisions.hpp"

#include <array>
#include <bit>
#include <utility>

namespace kaktus::described {
namespace {

// Those that a growing table of libstdc++ goes through. It has one until it holds more keys than buckets.
constexpr std::array<Number, 15> bucket_counts{13,   29,     59,     127,    257,    541,     1109,   2357,
                                               5087, 10'273, 20'753, 42'043, 85'229, 172'933, 351'061};

}  // namespace

Numbers colliding_in_unordered_map(Bounds bounds, std::size_t count) {
  const Number first = bounds.nearest(0);
  Number step = 1;
  Wide keys = 1;
  for (std::size_t at = 1; at < bucket_counts.size(); ++at) {
    const Number buckets = bucket_counts.at(at);
    const Wide possible = std::min<Wide>({(Wide{bounds.high} - first) / buckets + 1, buckets, count * 3 / 4});
    if (possible <= bucket_counts.at(at - 1)) continue;
    step = buckets;
    keys = possible;
  }
  Numbers cells;
  for (std::size_t at = 0; at < count; ++at) cells.push_back(first + step * static_cast<Number>(at % keys));
  return cells;
}

// A search for the key 1 goes from slot i to slot 5i + 1. The first keys fill those slots, and the rest
// are 1.
Numbers colliding_in_dict(Bounds bounds, std::size_t count) {
  const auto slots = static_cast<Number>(
      std::min(std::bit_ceil(2 * count),
               std::bit_floor(static_cast<std::size_t>(std::max<Number>(bounds.high, 2) - 1))));
  Numbers cells{bounds.nearest(slots + 1)};
  const std::size_t keys = std::min(count / 2, static_cast<std::size_t>(slots) / 2);
  for (Number slot = 6; cells.size() < keys; slot = (5 * slot + 1) % slots)
    cells.push_back(bounds.nearest(slot));
  cells.resize(count, bounds.nearest(1));
  return cells;
}

Number step_of_colliding_sums(Bounds bounds, std::size_t count) {
  Number step = bounds.nearest(0);
  for (const Number buckets : bucket_counts) {
    if (bounds.holds(buckets) && std::cmp_less_equal(buckets, count)) step = buckets;
  }
  return step;
}

}  // namespace kaktus::described
