#include "harness/described/model.hpp"

#include <fmt/core.h>

#include "harness/described/solver.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t loading_effort = 400'000;

bool has_sizes(const Items& items, std::size_t repeat) {
  for (std::size_t index = repeat + 1; index < items[repeat].end; ++index) {
    if (items[index].has(has_cells | has_edges | has_blocks) && !items[index].has(is_inline | is_form))
      return true;
  }
  return false;
}

// Of the item's rows, and of its columns.
std::pair<Role, Role> axes_of(const Items& items, std::size_t index) {
  const Item& item = items[index];
  if (item.has(has_edges)) return {Role::edges, Role::vertices};
  if (item.has(is_form)) return {Role::index, Role::size};
  // A block that knows its number is a row of something, and no case of its own.
  const bool has_cases = item.has(has_blocks) && has_sizes(items, index) && !items[index + 1].has(is_counter);
  return {has_cases ? Role::cases : Role::size, Role::size};
}

std::vector<Role> roles_of(const Items& items) {
  std::vector<Role> roles(items.size(), Role::value);
  const auto raise = [&](std::size_t index, Role role) { roles[index] = std::max(roles[index], role); };
  for (std::size_t index = 0; index < items.size(); ++index) {
    const auto [of_rows, of_columns] = axes_of(items, index);
    for (const std::size_t size : variables_of(items[index].rows)) raise(size, of_rows);
    for (const std::size_t size : variables_of(items[index].columns)) raise(size, of_columns);
    if (items[index].end < index + 3 || has_sizes(items, index)) continue;
    for (std::size_t inner = index + 1; inner < items[index].end; ++inner) raise(inner, Role::element);
  }
  for (std::size_t index = 0; index < items.size(); ++index) {
    for (const std::size_t end : variables_of(items[index].values.high)) {
      if (roles[end] >= Role::index) raise(index, Role::index);
    }
  }
  return roles;
}

std::vector<std::size_t> owners_of(const Items& items) {
  std::vector<std::size_t> owners(items.size(), items.size());
  for (std::size_t index = 0; index < items.size(); ++index) {
    for (std::size_t inner = index + 1; inner < items[index].end; ++inner) owners[inner] = index;
  }
  return owners;
}

[[noreturn]] void refuse(const Description& description, const Condition& unmet, bool is_proven) {
  description.places[unmet.item].fail(
      fmt::format("{} this: {} needs {}; check it against the ranges before it",
                  is_proven ? "no input can meet" : "kaktus finds no input that meets",
                  description.items[unmet.item].name, unmet.need));
}

Numbers least_plan_of(const Model& model, const Yaml& input) {
  const Scope& whole = model.full.scopes.back();
  Numbers plan(model.items().size() + 1);
  plan.back() = max_generated_values;
  const Box box = reopened(plan, whole, model.description.hulls);
  const Wish least = [&](std::size_t variable, Bounds /*open*/) { return is_size(model.roles[variable]); };
  const std::span<const Condition> conditions = whole.conditions;
  if (Solver(conditions, loading_effort).solve(box, whole.variables, least, plan)) return plan;
  for (std::size_t count = 1; count < conditions.size(); ++count) {
    Solver solver(conditions.first(count), loading_effort);
    if (!solver.solve(box, whole.variables, least, plan))
      refuse(model.description, conditions[count - 1], !solver.gave_up());
  }
  input.fail(fmt::format("even the smallest input has more than the limit of {} values; allow smaller sizes",
                         max_generated_values));
}

// A size that cannot be small may be a little over its least value.
std::vector<std::vector<Formula>> caps_of(const Model& model, const Scale& scale) {
  std::vector<std::vector<Formula>> caps;
  for (const Item& item : model.items()) {
    const auto cap = [&](const Formula& size, Role role) {
      const Number least = std::min(evaluate(size, model.least_plan), max_generated_values);
      return constant(std::max(scale.cap_for(role), least + 2)) - size;
    };
    const auto [of_rows, of_columns] = axes_of(model.items(), caps.size());
    caps.push_back({cap(item.rows, of_rows), cap(item.columns, of_columns)});
  }
  return caps;
}

}  // namespace

Model::Model(const Yaml& input, const std::optional<Yaml>& narrowing)
    : description(read_description(input, narrowing)), roles(roles_of(items())), owners(owners_of(items())) {
  full.scopes = scopes_of(description, std::vector<std::vector<Formula>>(items().size()));
  least_plan = least_plan_of(*this, input);
  for (Scale* scale : {&tiny, &small, &many}) scale->scopes = scopes_of(description, caps_of(*this, *scale));
}

}  // namespace kaktus::described
