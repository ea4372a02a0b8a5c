#include "harness/described/mutate.hpp"

#include <array>

#include "harness/described/moves.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/values.hpp"

namespace kaktus::described {
namespace {

constexpr int max_tries = 20;
constexpr Number max_range_of_a_leap = 1000;

Number nudged(Number value, int amount, Interval hull) {
  return static_cast<Number>(std::clamp(Wide{value} + amount, hull.low, hull.high));
}

void change_value(const Model& model, std::size_t item, Fields& fields, Random& random) {
  const std::vector<Number*> values = values_of(model.items(), item, fields);
  if (values.empty()) return;
  const Interval hull = model.description.hulls[item];
  Number& value = *random.pick(values);
  const int change = random.between(0, 3);
  if (change == 0)
    std::swap(value, *random.pick(values));
  else if (change == 1)
    value = *random.pick(values);
  else if (change == 2)
    value = model.items()[item].symbols.empty() && hull.high - hull.low > max_range_of_a_leap
                ? nudged(value, random.pick(std::array{-2, 2}), hull)
                : uniform_in(random, hull.bounds());
  else
    value = nudged(value, random.pick(std::array{-3, -1, -1, 1, 1, 3}), hull);
}

// A graph gets a new vertex as a leaf, and new edges anywhere. refit() pads all else.
void grow_graphs(const Model& model, Fields& fields, Random& random) {
  Numbers known(model.items().size());
  for (Field& field : fields) {
    known[field.item] = field.number;
    const Item& item = model.items()[field.item];
    if (!item.has(has_edges) || field.number == 0) continue;
    if (evaluate(item.rows, known) <= static_cast<Number>(field.rows)) continue;
    const Bounds old_vertices{0, field.number - 1};
    const bool has_new_vertex = evaluate(item.columns, known) > field.number;
    field.cells.push_back(uniform_in(random, old_vertices));
    field.cells.push_back(has_new_vertex ? field.number : uniform_in(random, old_vertices));
    for (std::size_t column = 2; column < field.columns; ++column)
      field.cells.push_back(random.between(0, 9));
    ++field.rows;
  }
}

std::optional<std::string> changed(const Model& model, Fields fields, Random& random) {
  const std::size_t at = random.below(fields.size());
  Field& field = fields[at];
  if (is_size(model.roles[field.item])) {
    if (field.number > 0 && random.percent(50)) {
      const Cut cut{random.below(static_cast<std::size_t>(field.number)), 1};
      return with_cut(model, std::move(fields), at, cut, Removal::contract);
    }
    field.number = nudged(field.number, 1, model.description.hulls[field.item]);
    grow_graphs(model, fields, random);
  } else if (model.items()[field.item].has(has_edges) && field.rows > 0 && random.percent(50)) {
    const std::size_t end = random.below(2 * field.rows);
    field.cells[end / 2 * field.columns + end % 2] = uniform_in(random, {0, field.number - 1});
  } else {
    change_value(model, field.item, fields, random);
  }
  return refit(model.items(), fields);
}

}  // namespace

std::string mutated(const Model& model, std::string_view input, Random& random) {
  const Fields fields = read_input(model.items(), input);
  for (int tries = 0; tries < max_tries && !fields.empty(); ++tries) {
    std::optional<std::string> other = changed(model, fields, random);
    if (other && *other != input) return std::move(*other);
  }
  return std::string(input);
}

}  // namespace kaktus::described
