#include "harness/described/planner.hpp"

#include <array>

#include "harness/described/solver.hpp"

namespace kaktus::described {
namespace {

// A search that needs more keeps the plan that it had.
constexpr std::size_t effort = 30'000;

Number vertices_for_all_pairs(Number edges) {
  Number vertices = 1;
  while (vertices * (vertices - 1) / 2 < std::min(edges, max_generated_values)) ++vertices;
  return vertices;
}

const Scale& scale_for(const Model& model, Sizes sizes) {
  return sizes == Sizes::tiny ? model.tiny : sizes == Sizes::small ? model.small : model.full;
}

bool is_for_graphs(Shape shape) {
  return shape == Shape::path || shape == Shape::star || shape == Shape::dense;
}

}  // namespace

Planner::Planner(const Model& model, const Style& style, Random& random)
    : model_(model),
      style_(style),
      random_(random),
      scale_(scale_for(model, style.sizes)),
      elements_(style.is_small() ? small_palette(random) : wide_palette(random)),
      side_(style.sizes == Sizes::tiny ? random.pick(std::array{4, 6, 8, 8}) : scale_.side) {}

Number Planner::wish_for_size(Role role, Bounds open) {
  const bool is_sparse = style_.shape == Shape::path || style_.shape == Shape::star;
  if (role == Role::edges && is_sparse) return vertices_ - 1;
  if (role == Role::vertices && style_.shape == Shape::dense) return vertices_for_all_pairs(edges_);
  if (role == Role::cases && (style_.sizes == Sizes::one_case || is_for_graphs(style_.shape))) return 1;
  if (style_.is_largest()) return open.high;
  const Number cap = role == Role::size || role == Role::vertices ? side_ : scale_.cap_for(role);
  open.high = std::min(open.high, std::max(cap, std::min(open.low, max_generated_values) + 2));
  open.high = std::max(open.low, open.high);
  if (style_.sizes == Sizes::random && random_.percent(50)) return any_magnitude_in(random_, open);
  const Number size = uniform_in(random_, open);
  // Empty and single things have few forms, so they get a smaller share.
  const bool is_trivial = size < (role == Role::cases ? 1 : 2);
  return style_.sizes == Sizes::small || is_trivial ? std::max(size, uniform_in(random_, open)) : size;
}

// A brute force may count up to such a number, so it stays low in small inputs.
Number Planner::wish_for_value(Bounds open) {
  if (style_.is_small()) {
    const Number width = random_.pick(std::array<Number, 4>{3, scale_.side, scale_.side, 2 * scale_.side});
    return Palette{Spread::near_zero, width}.draw(random_, open);
  }
  if (style_.is_largest() && random_.percent(50)) return open.high;
  return random_.percent(50) ? uniform_in(random_, open) : any_magnitude_in(random_, open);
}

Number Planner::wish(std::size_t variable, Bounds open) {
  const Role role = model_.roles[variable];
  Number value = 0;
  if (style_.pin && style_.pin->item == variable)
    value = style_.pin->is_high ? open.high : open.low;
  else if (model_.owners[variable] != owner_)
    return open.nearest(0);
  else if (is_size(role))
    value = wish_for_size(role, open);
  else if (role == Role::index)
    value = Palette{elements_.spread == Spread::ends ? Spread::ends : Spread::uniform}.draw(random_, open);
  else
    value = role == Role::element ? elements_.draw(random_, open) : wish_for_value(open);
  value = open.nearest(value);
  if (role == Role::vertices) vertices_ = std::max<Number>(value, 0);
  if (role == Role::edges) edges_ = value;
  return value;
}

// The quick way, which mostly works: each number within its own range, and the conditions afterwards.
bool Planner::choose_in_turn(std::size_t owner, Numbers& plan) {
  attempt_ = plan;
  for (const std::size_t variable : scope(owner).variables) {
    const Bounds open = evaluate(model_.items()[variable].values, attempt_);
    if (open.low > open.high) return false;
    attempt_[variable] = wish(variable, open);
  }
  const auto is_met = [&](const Condition& condition) { return wide_value(condition.slack, attempt_) >= 0; };
  if (!std::ranges::all_of(scope(owner).conditions, is_met)) return false;
  plan.swap(attempt_);
  return true;
}

std::optional<std::size_t> Planner::first_to_choose(const Scope& scope) {
  std::vector<std::size_t> candidates;
  for (const std::size_t variable : scope.variables) {
    const Role role = model_.roles[variable];
    if (style_.pin && style_.pin->goes_first && style_.pin->item == variable) return variable;
    if (model_.owners[variable] != owner_) continue;
    if (style_.shape == Shape::dense ? role == Role::edges : style_.sizes == Sizes::greedy && is_size(role))
      candidates.push_back(variable);
  }
  return candidates.empty() ? std::nullopt : std::optional(random_.pick(candidates));
}

// Otherwise the rows of a grid with a bound on its area would leave it a few columns.
void Planner::raise_sizes_evenly(const Scope& scope, Box& box) const {
  if (!Solver(scope.conditions, effort).narrow(box)) return;
  const auto raised_to = [&](Wide floor) {
    Box raised = box;
    for (const std::size_t variable : scope.variables) {
      const Role role = model_.roles[variable];
      if (!is_size(role) || (role == Role::cases && style_.sizes == Sizes::one_case)) continue;
      raised[variable].low = std::clamp(floor, box[variable].low, box[variable].high);
    }
    return raised;
  };
  Wide possible = 0;
  for (Wide too_high = max_generated_values + 1; possible + 1 < too_high;) {
    const Wide middle = (possible + too_high) / 2;
    Box raised = raised_to(middle);
    (Solver(scope.conditions, effort).narrow(raised) ? possible : too_high) = middle;
  }
  box = raised_to(possible);
}

void Planner::choose_by_search(std::size_t owner, std::optional<std::size_t> first, Numbers& plan) {
  const Scope& block = scope(owner);
  const Wish wishes = [this](std::size_t variable, Bounds open) { return wish(variable, open); };
  const Box box = reopened(plan, block, model_.description.hulls);
  std::vector<std::size_t> order = block.variables;
  if (first) {
    std::erase(order, *first);
    order.insert(order.begin(), *first);
  } else if (style_.is_largest() && !is_for_graphs(style_.shape) && owner == model_.items().size()) {
    Box raised = box;
    raise_sizes_evenly(block, raised);
    if (Solver(block.conditions, effort).solve(raised, order, wishes, plan)) return;
  }
  Solver(block.conditions, effort).solve(box, order, wishes, plan);
}

void Planner::choose(std::size_t owner, Numbers& plan) {
  owner_ = owner;
  const std::optional<std::size_t> first = first_to_choose(scope(owner));
  if (first || !choose_in_turn(owner, plan)) choose_by_search(owner, first, plan);
}

}  // namespace kaktus::described
