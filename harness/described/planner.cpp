#include "harness/described/planner.hpp"

#include <array>

#include "harness/described/graph_traps.hpp"
#include "harness/described/solver.hpp"

namespace kaktus::described {
namespace {

// A search that needs more keeps the plan that it had.
constexpr std::size_t effort = 30'000;
constexpr std::size_t refusals_before_spreading = 3;
constexpr std::size_t refusals_before_any_value = 40;
constexpr Number max_favourite_size = 2000;
constexpr Number max_tiny_cases = 5000;

Number vertices_for_all_pairs(Number edges) {
  Number vertices = 1;
  while (vertices * (vertices - 1) / 2 < std::min(edges, max_generated_values)) ++vertices;
  return vertices;
}

Number most_edges(const Model& model) {
  Wide most = 0;
  for (const Item& item : model.items()) {
    if (item.has(has_edges)) most = std::max(most, span_of(item.rows, model.description.hulls).high);
  }
  return static_cast<Number>(std::min<Wide>(most, max_generated_values));
}

const Scale& scale_for(const Model& model, Sizes sizes) {
  if (sizes == Sizes::many_cases) return model.many;
  return sizes == Sizes::tiny ? model.tiny : sizes == Sizes::small ? model.small : model.full;
}

bool is_for_graphs(Shape shape) {
  return shape == Shape::path || shape == Shape::star || shape == Shape::dense || is_plain_tree(shape) ||
         is_trap(shape);
}

}  // namespace

Planner::Planner(const Model& model, const Style& style, Random& random)
    : model_(model),
      style_(style),
      random_(random),
      scale_(style.favours_any_number ? model.full : scale_for(model, style.sizes)),
      elements_(style.is_small() ? small_palette(random) : wide_palette(random)),
      side_(style.sizes == Sizes::tiny ? random.pick(std::array{4, 6, 8, 8})
                                       : scale_for(model, style.sizes).side) {}

Number Planner::wish_for_size(Role role, Bounds open) {
  const bool is_sparse =
      style_.shape == Shape::path || style_.shape == Shape::star || is_plain_tree(style_.shape);
  if (role == Role::edges && is_sparse) return vertices_ - 1;
  if (role == Role::edges && is_trap(style_.shape))
    return 2 * vertices_ - (style_.shape == Shape::shortcuts ? 3 : vertices_ / 2);
  // A bounded sum must leave each case room for more than its least size.
  if (role == Role::cases && style_.sizes == Sizes::many_cases)
    return std::clamp(open.high / 8, std::min(open.high, max_tiny_cases / 5), max_tiny_cases);
  // A trap needs more edges than a tree has, which the most vertices may leave no room for.
  if (role == Role::vertices && is_trap(style_.shape)) return std::max<Number>(most_edges(model_) / 2, 1);
  if (role == Role::vertices && style_.shape == Shape::dense) return vertices_for_all_pairs(edges_);
  if (role == Role::cases && (style_.sizes == Sizes::one_case || is_for_graphs(style_.shape))) return 1;
  if (style_.is_largest()) return open.high;
  const Number cap =
      role == Role::size || role == Role::vertices ? side_ : scale_for(model_, style_.sizes).cap_for(role);
  open.high = std::min(open.high, std::max(cap, std::min(open.low, max_generated_values) + 2));
  open.high = std::max(open.low, open.high);
  if (style_.sizes == Sizes::random && random_.percent(50)) return any_magnitude_in(random_, open);
  const Number size = uniform_in(random_, open);
  // Empty and single things have few forms, so they get a smaller share.
  const bool is_trivial = size < (role == Role::cases ? 1 : 2);
  return style_.sizes == Sizes::small || is_trivial ? std::max(size, uniform_in(random_, open)) : size;
}

// A brute force may count up to such a number, so it stays low in small inputs.
Number Planner::wish_for_value(Bounds open, Number unit) {
  if (style_.is_small()) {
    const Number side = scale_for(model_, style_.sizes).side;
    const Number width = random_.pick(std::array<Number, 4>{3, side, side, 2 * side});
    return Palette{Spread::near_zero, width, unit}.draw(random_, open);
  }
  if (style_.is_largest() && random_.percent(50)) return open.high;
  return random_.percent(50) ? uniform_in(random_, open) : any_magnitude_in(random_, open);
}

std::optional<Number> Planner::favourite_for(Role role, Bounds open) {
  if (style_.favourites.empty() || !random_.percent(is_size(role) ? 30 : 70)) return std::nullopt;
  const Number value = random_.pick(style_.favourites);
  const Number reach = is_size(role) ? model_.small.side : 2 * model_.small.side;
  const bool is_allowed = style_.favours_any_number
                              ? !is_size(role) || value <= max_favourite_size
                              : role == Role::element || Bounds{-reach, reach}.holds(value);
  return is_allowed && open.holds(value) ? std::optional(value) : std::nullopt;
}

void Planner::lay_patterns(std::size_t owner, std::size_t blocks, const Numbers& plan) {
  const Items& items = model_.items();
  if (style_.patterns.empty() || items[owner].has(is_form)) return;
  columns_.resize(items.size());
  for (const std::size_t variable : scope(owner).variables) {
    const Pattern pattern = style_.pattern_of(variable);
    std::size_t own_repeat = model_.owners[variable];
    while (own_repeat != owner && items[own_repeat].has(is_form)) own_repeat = model_.owners[own_repeat];
    if (own_repeat == owner && pattern.values != Values::free)
      columns_[variable] = patterned(pattern, evaluate(items[variable].values, plan), blocks, random_);
  }
}

std::optional<Number> Planner::wish_by_pattern(std::size_t variable, Bounds open) {
  const Pattern pattern = style_.pattern_of(variable);
  if (pattern.values == Values::free || refusals_ > 0) return std::nullopt;
  const bool has_column =
      pattern.values > Values::highest && !columns_.empty() && block_ < columns_[variable].size();
  return has_column ? columns_[variable][block_] : patterned({pattern.values}, open, 1, random_).front();
}

Number Planner::wish_by_role(std::size_t variable, Bounds open) {
  const Role role = model_.roles[variable];
  if (const std::optional<Number> value = wish_by_pattern(variable, open)) return *value;
  if (const std::optional<Number> favourite = favourite_for(role, open)) return *favourite;
  if (is_size(role)) return wish_for_size(role, open);
  if (refusals_ >= refusals_before_spreading) {
    const bool stays_low = style_.is_small() && refusals_ < refusals_before_any_value;
    return Palette{stays_low ? Spread::near_zero : Spread::uniform, static_cast<Number>(refusals_)}.draw(
        random_, open);
  }
  const Item& item = model_.items()[variable];
  if (role == Role::index || !item.spelling.words.empty())
    return Palette{elements_.spread == Spread::ends ? Spread::ends : Spread::uniform}.draw(random_, open);
  elements_.unit = unit_to_draw_in(item, random_);
  return role == Role::element ? elements_.draw(random_, open) : wish_for_value(open, elements_.unit);
}

Number Planner::wish(std::size_t variable, Bounds open) {
  const Role role = model_.roles[variable];
  Number value = 0;
  if (style_.pin && style_.pin->item == variable && refusals_ < refusals_before_spreading)
    value = style_.pin->is_high ? open.high : open.low;
  else if (model_.owners[variable] != owner_)
    return open.nearest(0);
  else
    value = wish_by_role(variable, open);
  value = open.nearest(is_size(role) ? std::min(value, style_.max_size) : value);
  if (role == Role::vertices) vertices_ = std::max<Number>(value, 0);
  if (role == Role::edges) edges_ = value;
  return value;
}

bool Planner::meets(std::size_t owner, const Numbers& plan) const {
  return std::ranges::all_of(scope(owner).conditions, [&](const Condition& condition) {
    return wide_value(condition.slack, plan) >= 0;
  });
}

// The quick way, which mostly works: each number within its own range, and the conditions afterwards.
bool Planner::choose_in_turn(std::size_t owner, Numbers& plan) {
  attempt_ = plan;
  for (const std::size_t variable : scope(owner).variables) {
    const Bounds open = evaluate(model_.items()[variable].values, attempt_);
    if (open.low > open.high) return false;
    attempt_[variable] = wish(variable, open);
  }
  if (!meets(owner, attempt_)) return false;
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

bool Planner::solve(std::span<const Condition> conditions, const Box& box,
                    const std::vector<std::size_t>& order, Numbers& plan) {
  Solver solver(conditions, effort);
  const bool is_solved = solver.solve(
      box, order, [this](std::size_t variable, Bounds open) { return wish(variable, open); }, plan);
  work += static_cast<std::size_t>(static_cast<Number>(effort) - solver.effort_left());
  return is_solved;
}

void Planner::choose_by_search(std::size_t owner, std::optional<std::size_t> first, Numbers& plan) {
  const Scope& block = scope(owner);

  const Box box = reopened(plan, block, model_.description.hulls);
  std::vector<std::size_t> order = block.variables;
  if (first) {
    std::erase(order, *first);
    order.insert(order.begin(), *first);
  } else if (style_.is_largest() && !is_for_graphs(style_.shape) && owner == model_.items().size() &&
             style_.max_size == INT64_MAX) {
    Box raised = box;
    raise_sizes_evenly(block, raised);
    if (solve(block.conditions, raised, order, plan)) return;
  }
  solve(block.conditions, box, order, plan);
}

bool Planner::choose_to_meet(std::size_t owner, const Formula& condition, Numbers& plan) {
  const Scope& block = scope(owner);
  std::vector<Condition> conditions = block.conditions;
  conditions.push_back({condition - constant(1), variables_of(condition)});

  return solve(conditions, reopened(plan, block, model_.description.hulls), block.variables, plan);
}

void Planner::choose(std::size_t owner, Numbers& plan, Demands demands) {
  owner_ = owner;
  refusals_ = demands.refusals;
  const bool is_a_repeat = owner < model_.items().size();
  if (!is_a_repeat || !model_.items()[owner].has(is_form)) block_ = demands.block;
  const auto is_sized = [&](std::size_t variable) { return is_size(model_.roles[variable]); };
  if (style_.sizes == Sizes::many_cases && std::ranges::any_of(scope(owner).variables, is_sized))
    elements_ = small_palette(random_);
  if (demands.also != nullptr && choose_to_meet(owner, *demands.also, plan)) return;
  const std::optional<std::size_t> first = first_to_choose(scope(owner));
  if (first || !choose_in_turn(owner, plan)) choose_by_search(owner, first, plan);
}

}  // namespace kaktus::described
