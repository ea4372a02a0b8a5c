#include "harness/described/solver.hpp"

#include <array>

namespace kaktus::described {
namespace {

// Conditions such as x < y and y < x would gnaw at each other for ever.
constexpr int max_passes = 12;

}  // namespace

Interval Solver::slack_of(const Condition& condition, const Box& box) {
  --effort_;
  return span_of(condition.slack, box);
}

bool Solver::trim(const Condition& condition, std::size_t variable, Box& box) {
  const Interval before = box[variable];
  if (before.is_point()) return false;
  const auto is_hopeless = [&](Wide from, Wide to) {
    box[variable] = {std::min(from, to), std::max(from, to)};
    return slack_of(condition, box).high < 0;
  };
  const auto first_hope = [&](Wide from, Wide to) {
    if (!is_hopeless(from, from)) return from;
    for (Wide hopeless = from; hopeless - to > 1 || to - hopeless > 1;) {
      const Wide middle = hopeless + (to - hopeless) / 2;
      (is_hopeless(from, middle) ? hopeless : to) = middle;
    }
    return to;
  };
  const Wide low = first_hope(before.low, before.high);
  const Wide high = first_hope(before.high, low);
  box[variable] = {low, high};
  return low != before.low || high != before.high;
}

bool Solver::narrow(Box& box) {
  bool has_changed = true;
  // The last pass only checks, so a box of points that is let through is a solution.
  for (int pass = 0; has_changed; ++pass) {
    has_changed = false;
    for (const Condition& condition : conditions_) {
      const Interval slack = slack_of(condition, box);
      if (slack.high < 0 || gave_up()) return false;
      if (slack.low >= 0 || pass == max_passes) continue;
      for (const std::size_t variable : condition.variables) has_changed |= trim(condition, variable, box);
    }
  }
  return true;
}

// Whether its value has no bearing on the variables that are still open.
bool Solver::is_alone(std::size_t variable, const Box& box) {
  return std::ranges::all_of(conditions_, [&](const Condition& condition) {
    return !mentions(condition.slack, variable) || slack_of(condition, box).low >= 0;
  });
}

bool Solver::settle_from(std::size_t place, const Box& box) {
  if (place == order_->size()) {
    solution_ = box;
    return true;
  }
  const std::size_t variable = (*order_)[place];
  return settle_near(place, (*wish_)(variable, box[variable].bounds()), box);
}

bool Solver::settle_near(std::size_t place, Wide target, const Box& box) {
  const std::size_t variable = (*order_)[place];
  const auto [low, high] = box[variable];
  if (low == high) return settle_from(place + 1, box);
  const Wide value = std::clamp(target, low, high);
  const Wide middle = low + (high - low) / 2;
  std::array<Interval, 3> parts{{{value, value}, {value + 1, high}, {low, value - 1}}};
  if (value == low) parts = {{{low, low}, {low + 1, middle}, {middle + 1, high}}};
  if (value == high) parts = {{{high, high}, {middle + 1, high - 1}, {low, middle}}};
  for (const Interval& part : parts) {
    if (part.low > part.high) continue;
    Box narrower = box;
    narrower[variable] = part;
    if (narrow(narrower) && settle_near(place, target, narrower)) return true;
    if (gave_up() || is_alone(variable, box)) return false;
  }
  return false;
}

bool Solver::solve(const Box& box, const std::vector<std::size_t>& order, const Wish& wish, Numbers& plan) {
  order_ = &order;
  wish_ = &wish;
  Box narrower = box;
  if (!narrow(narrower) || !settle_from(0, narrower)) return false;
  for (const std::size_t variable : order) plan[variable] = static_cast<Number>(solution_[variable].low);
  return true;
}

Box reopened(const Numbers& plan, const Scope& scope, const Box& hulls) {
  Box box;
  box.reserve(plan.size());
  for (const Number value : plan) box.push_back({value, value});
  for (const std::size_t variable : scope.variables) box[variable] = hulls[variable];
  return box;
}

}  // namespace kaktus::described
