#pragma once

#include <string>

#include "harness/described/planner.hpp"
#include "harness/described/writer.hpp"

namespace kaktus::described {

// The choices so far allow no valid input, so the generator must start again.
struct DeadEnd : std::exception {};
// Nor is another try of that size worth its time.
struct TooMuchWork : DeadEnd {};

// Goes through the items, and has each made by its kind.
class Generator {
 public:
  Generator(const Model& model, const Style& wanted, Random& source)
      : items(model.items()),
        style(wanted),
        random(source),
        planner(model, wanted, source),
        plan(model.least_plan),
        spare(plan.size()),
        keys(items.size()) {}

  std::string draw_all();
  void draw_block(std::size_t begin, std::size_t end);

  std::size_t size_of(const Formula& size) const { return static_cast<std::size_t>(evaluate(size, plan)); }
  // For the item at `index`, with the range and the order of `like`.
  Numbers draw_values(std::size_t index, const Item& like, std::size_t count);

  const Items& items;
  const Style& style;
  Random& random;
  Planner planner;
  Numbers plan;
  std::vector<Wide> spare;    // by place in the plan
  std::vector<Numbers> keys;  // the latest cells of each item that is a key
  Writer out;
};

// A valid input. Where it meets only dead ends it makes a smaller one, and at last throws BarrenFamily.
std::string generate(const Model& model, const Style& style, Random& random);

}  // namespace kaktus::described
