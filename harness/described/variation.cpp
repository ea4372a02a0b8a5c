#include "harness/described/variation.hpp"

#include <array>
#include <span>

#include "harness/described/moves.hpp"
#include "harness/described/mutate.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/values.hpp"

namespace kaktus::described {
namespace {

// By a step of any length, so that a search can close in on a value as if by halving.
void leap(Number& value, Bounds bounds, Random& random) {
  const auto reach = static_cast<Number>(std::min<Wide>(Wide{bounds.high} - bounds.low, INT64_MAX));
  value = static_cast<Number>(
      std::clamp<Wide>(Wide{value} + any_magnitude_in(random, {-reach, reach}), bounds.low, bounds.high));
}

void change_a_run(std::span<Number* const> values, Bounds bounds, Random& random) {
  const std::size_t start = random.percent(30) ? 0 : random.below(values.size());
  const std::size_t rest = values.size() - start;
  const std::span<Number* const> run =
      values.subspan(start, random.percent(30) ? rest : 1 + random.below(rest));
  Numbers cells;
  for (const Number* value : run) cells.push_back(*value);
  if (random.percent(30)) {
    arrange(cells, random.percent(50) ? Shape::ascending : Shape::reversed, random);
  } else {
    std::ranges::fill(cells, random.pick(std::array{bounds.low, bounds.high, cells.front(), cells.back()}));
  }
  for (std::size_t at = 0; at < run.size(); ++at) *run[at] = cells[at];
}

}  // namespace

std::string varied(const Model& model, std::string_view input, Random& random) {
  Fields fields = read_input(model.items(), input);
  const std::size_t item = random.below(model.items().size());
  const std::vector<Number*> values = values_of(model.items(), item, fields);
  if (values.empty() || is_size(model.roles[item]) || random.percent(20))
    return mutated(model, input, random);
  const Bounds bounds = model.description.hulls[item].bounds();
  if (random.percent(70))
    leap(*random.pick(values), bounds, random);
  else
    change_a_run(values, bounds, random);
  const std::optional<std::string> other = refit(model.items(), fields);
  return other && *other != input ? *other : mutated(model, input, random);
}

}  // namespace kaktus::described
