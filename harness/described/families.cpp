#include "harness/described/families.hpp"

#include <array>

#include "harness/described/generator.hpp"
#include "harness/described/hard_families.hpp"

namespace kaktus::described {
namespace {

bool is_one(const Formula& size) {
  return size.size() == 1 && size.front().op == Op::constant && size.front().value == 1;
}

bool is_grid(const Item& item) {
  return !item.symbols.empty() && !is_one(item.rows);
}

bool is_graph(const Item& item) {
  return item.has(has_edges);
}

bool has_numbers(const Item& item) {
  return (item.has(has_cells) && item.symbols.empty()) || item.has(weighted);
}

bool may_be_equal(const Item& item) {
  return (item.has(has_cells) || item.has(weighted)) && !is_grid(item) && !item.has(distinct | all_equal);
}

bool has_free_order(const Item& item) {
  return item.has(has_cells) && !is_grid(item) && !item.has(sorted | descending);
}

bool may_be_dense(const Item& item) {
  return is_graph(item) && (item.has(directed) || !item.has(acyclic));
}

struct Shaped {
  const char* name;
  const char* description;
  Shape shape;
  bool (*applies_to)(const Item&);
};

constexpr std::array<Shaped, 9> shaped_families{{
    {"equal", "all the values of an array are the same", Shape::equal, may_be_equal},
    {"sorted", "values in ascending order", Shape::ascending, has_free_order},
    {"reversed", "values in descending order", Shape::reversed, has_free_order},
    {"path", "the vertices lie on one path", Shape::path, is_graph},
    {"star", "one vertex is joined to all the others", Shape::star, is_graph},
    {"dense", "many edges on few vertices", Shape::dense, may_be_dense},
    {"sparse", "grids of nearly nothing but their first symbol", Shape::sparse_grid, is_grid},
    {"full", "grids crowded with one symbol", Shape::full_grid, is_grid},
    {"winding", "mazes and long corridors", Shape::winding_grid, is_grid},
}};

// Takes the styles in turn.
Family family(const std::shared_ptr<const Model>& model, std::string name, std::string description,
              const std::vector<Style>& styles) {
  return {std::move(name), std::move(description),
          [model, styles](Random& random, std::size_t index) {
            return generate(*model, styles[index % styles.size()], random);
          },
          std::ranges::all_of(styles, &Style::is_small)};
}

Family at_end(const std::shared_ptr<const Model>& model, std::size_t index, bool is_high) {
  const Item& item = model->items()[index];
  const std::string name = item.text.empty() ? item.name : item.text;
  const std::string subject = item.has(is_planned)
                                  ? item.name + " is"
                                  : (is_graph(item) ? "the weights of " : "the values of ") + name + " are";
  const Pin farthest{index, is_high, true};
  const Pin last{index, is_high, false};
  return family(model, name + (is_high ? "-max" : "-min"),
                subject + (is_high ? " as high as allowed" : " as low as allowed"),
                {{.sizes = Sizes::largest, .pin = farthest},
                 {.sizes = Sizes::random, .pin = last},
                 {.sizes = Sizes::random, .pin = farthest}});
}

}  // namespace

std::vector<Family> families_of(const std::shared_ptr<const Model>& model) {
  const Items& items = model->items();
  std::vector<Family> families{
      family(model, "tiny", "sizes up to 8, and mostly small values with ties", {{Sizes::tiny}}),
      family(model, "small", "sizes up to 20", {{Sizes::small}}),
      family(model, "random", "any sizes and values", {{Sizes::random}}),
      family(model, "largest", "the greatest sizes", {{Sizes::largest}, {Sizes::one_case}, {Sizes::greedy}})};
  for (const auto& [name, description, shape, applies_to] : shaped_families) {
    if (std::ranges::any_of(items, applies_to))
      families.push_back(
          family(model, name, description, {{Sizes::one_case, shape}, {Sizes::random, shape}}));
  }
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Item& item = items[index];
    const bool has_range = (item.has(is_planned) && !item.has(is_counter | is_echo)) || has_numbers(item);
    if (!has_range || model->description.hulls[index].is_point()) continue;
    for (const bool is_high : {false, true}) families.push_back(at_end(model, index, is_high));
  }
  std::ranges::move(hard_families_of(model), std::back_inserter(families));
  return families;
}

}  // namespace kaktus::described
