#include "harness/described/shrinker.hpp"

#include "harness/described/moves.hpp"
#include "harness/described/reader.hpp"

namespace kaktus::described {
namespace {

// Pairs of moves are tried only where they are few.
constexpr std::size_t max_moves_paired = 100;

// How many values there are, and then how far they are from zero.
std::vector<std::int64_t> size_of(const Model& model, std::string_view input) {
  Wide count = 0;
  Wide distance = 0;
  const auto add = [&](Wide value) { distance += value < 0 ? -value : value; };
  for (const Field& field : read_input(model.items(), input)) {
    const bool is_graph = model.items()[field.item].has(has_edges);
    count += 1 + Wide{field.cells.size()} + (is_graph ? field.number : 0);
    add(field.number);
    std::ranges::for_each(field.cells, add);
  }
  constexpr Wide base = INT64_MAX;
  return {static_cast<Number>(std::min(count, base)), static_cast<Number>(distance / base),
          static_cast<Number>(distance % base)};
}

Steps steps_of(const std::shared_ptr<const Model>& model, std::string_view input) {
  const auto fields = std::make_shared<const Fields>(read_input(model->items(), input));
  const std::vector<Move> moves = moves_for(*model, *fields);
  return {moves.size(),
          [model, fields, moves](std::size_t index) { return after(*model, *fields, moves[index]); }};
}

Steps double_steps_of(const std::shared_ptr<const Model>& model, std::string_view input) {
  const Steps first = steps_of(model, input);
  if (first.count > max_moves_paired) return {};
  return {first.count * first.count, [model, first](std::size_t index) -> std::optional<std::string> {
            const std::optional<std::string> between = first.make(index / first.count);
            if (!between) return std::nullopt;
            const Steps second = steps_of(model, *between);
            return index % first.count < second.count ? second.make(index % first.count) : std::nullopt;
          }};
}

}  // namespace

Shrinker shrinker_of(const std::shared_ptr<const Model>& model) {
  return {.size = [model](std::string_view input) { return size_of(*model, input); },
          .steps = [model](std::string_view input) { return steps_of(model, input); },
          .double_steps = [model](std::string_view input) { return double_steps_of(model, input); }};
}

}  // namespace kaktus::described
