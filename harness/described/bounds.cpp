#include "harness/described/bounds.hpp"

#include "harness/described/reader.hpp"
#include "harness/described/solver.hpp"
#include "harness/described/spelling.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t effort_for_a_bound = 100'000;

// The other rules may keep a number from the end of its own range.
std::optional<Number> farthest_value(const Model& model, std::size_t item, bool is_high) {
  const Scope& whole = model.full.scopes.back();
  std::vector<std::size_t> order = whole.variables;
  std::erase(order, item);
  order.insert(order.begin(), item);
  const Wish wish = [&](std::size_t variable, Bounds open) {
    return variable != item ? model.least_plan[variable] : is_high ? open.high : open.low;
  };
  Numbers plan = model.least_plan;
  if (!Solver(whole.conditions, effort_for_a_bound)
           .solve(reopened(plan, whole, model.description.hulls), order, wish, plan))
    return std::nullopt;
  return plan[item];
}

bool has_value(const Model& model, std::size_t item, Number value, const Fields& fields) {
  const Item& described = model.items()[item];
  Numbers known(model.items().size());
  for (const Field& field : fields) {
    known[field.item] = field.item == item && described.has(is_sum)
                            ? known[item] + evaluate(described.values.low, known)
                            : field.number;
    if (described.has(is_sum) && field.item == model.owners[item]) known[item] = 0;
    if (field.item != item) continue;
    if (described.has(is_planned | is_sum) && known[item] == value) return true;
    for (std::size_t at = 0; at < field.cells.size(); ++at) {
      if (field.cells[at] == value && (described.has(has_cells) || at % field.columns == 2)) return true;
    }
  }
  return false;
}

std::optional<Number> end_of(const Model& model, std::size_t index, bool is_high) {
  const Item& item = model.items()[index];
  const Interval hull = model.description.hulls[index];
  if (item.has(is_sum)) {
    const Wide most =
        apply(Op::multiply, span_of(model.items()[model.owners[index]].rows, model.description.hulls).high,
              span_of(item.values.low, model.description.hulls).high);
    return is_high && hull.high <= most ? std::optional(hull.bounds().high) : std::nullopt;
  }
  if (hull.is_point() || item.has(is_counter | is_echo) || !item.symbols.empty() ||
      !item.spelling.words.empty())
    return std::nullopt;
  if (item.has(is_planned)) return farthest_value(model, index, is_high);
  return item.has(has_cells | weighted) ? std::optional(is_high ? hull.bounds().high : hull.bounds().low)
                                        : std::nullopt;
}

std::string subject_of(const Item& item) {
  return (item.has(is_sum)      ? "the sum of "
          : item.has(weighted)  ? "a weight of "
          : item.has(has_cells) ? "a value of "
                                : "") +
         item.name;
}

}  // namespace

InputBounds bounds_of(const std::shared_ptr<const Model>& model) {
  InputBounds bounds;
  std::vector<std::pair<std::size_t, Number>> ends;
  for (std::size_t index = 0; index < model->items().size(); ++index) {
    const Item& item = model->items()[index];
    for (const bool is_high : {false, true}) {
      const std::optional<Number> end = end_of(*model, index, is_high);
      if (!end) continue;
      bounds.names.push_back(subject_of(item) + " = " + spelt(item.spelling, *end));
      ends.emplace_back(index, *end);
    }
  }
  bounds.touched_by = [model, ends](std::string_view input) {
    const Fields fields = read_input(model->items(), input);
    std::vector<std::size_t> touched;
    for (std::size_t at = 0; at < ends.size(); ++at) {
      if (has_value(*model, ends[at].first, ends[at].second, fields)) touched.push_back(at);
    }
    return touched;
  };
  return bounds;
}

}  // namespace kaktus::described
