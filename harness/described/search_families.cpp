#include "harness/described/search_families.hpp"

#include "harness/described/blocks.hpp"
#include "harness/described/generator.hpp"
#include "harness/described/tiniest.hpp"

namespace kaktus::described {
namespace {

constexpr Number greatest_small_constant = 20;

// Those that some value of the input can reach, or come next to.
Numbers within_reach(const Model& model, const Numbers& constants) {
  Numbers reached;
  for (const Number magnitude : constants) {
    for (const Number value : {magnitude, -magnitude}) {
      const auto is_near = [&](const Interval& hull) {
        return !hull.is_point() && hull.low <= Wide{value} + 1 && Wide{value} - 1 <= hull.high;
      };
      const bool has_neighbours = magnitude < INT64_MAX;
      if (has_neighbours && std::ranges::any_of(model.description.hulls, is_near)) reached.push_back(value);
    }
  }
  return reached;
}

bool has_blocks_to_copy(const Items& items) {
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (may_have_equal_blocks(items, index)) return true;
  }
  return false;
}

// Takes the constants in turn, at times with a second one.
Family around(const std::shared_ptr<const Model>& model, const Numbers& constants, bool is_small) {
  const auto draw = [=](Random& random, std::size_t index) {
    Numbers centres{constants[index % constants.size()]};
    if (random.percent(40)) centres.push_back(random.pick(constants));
    Numbers favourites;
    for (const Number centre : centres)
      favourites.insert(favourites.end(), {centre - 1, centre, centre, centre + 1});
    return generate(*model, {.sizes = Sizes::tiny, .favourites = favourites, .favours_any_number = !is_small},
                    random);
  };
  return {.name = is_small ? "constants" : "large-constants",
          .description = "values that stand in the programs, and their neighbours",
          .generate = draw,
          .small = is_small,
          .period = is_small ? 8U : 24U};
}

}  // namespace

std::vector<Family> search_families_of(const std::shared_ptr<const Model>& model, const Numbers& constants) {
  const auto in_order = [model, tiniest = std::make_shared<TiniestInputs>(model)](Random& random,
                                                                                  std::size_t index) {
    std::optional<std::string> input = tiniest->at(index);
    return input ? std::move(*input) : generate(*model, {.sizes = Sizes::tiny}, random);
  };
  std::vector<Family> families{{.name = "tiniest",
                                .description = "every input, from the tiniest on",
                                .generate = in_order,
                                .small = true,
                                .period = 3}};
  if (has_blocks_to_copy(model->items())) {
    const auto draw = [model](Random& random, std::size_t /*index*/) {
      return generate(*model, {.sizes = Sizes::small, .copies_blocks = true}, random);
    };
    families.push_back({.name = "copies",
                        .description = "repeats with equal blocks",
                        .generate = draw,
                        .small = true,
                        .period = 10});
  }
  Numbers reached = within_reach(*model, constants);
  if (!reached.empty()) families.push_back(around(model, reached, true));
  std::erase_if(reached, [](Number value) { return std::abs(value) <= greatest_small_constant; });
  if (!reached.empty()) families.push_back(around(model, reached, false));
  return families;
}

}  // namespace kaktus::described
