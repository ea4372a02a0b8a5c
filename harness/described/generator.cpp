#include "harness/described/generator.hpp"

#include <array>

#include "harness/described/refit.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::described {
namespace {

constexpr int tries_as_asked = 3;
constexpr std::array<Number, 5> lower_sizes{20'000, 2000, 2000, 200, 200};
constexpr int tries_while_small = 300;
constexpr int tries_in_all = 320;

Style style_for_try(Style style, int tries) {
  if (tries < tries_as_asked) return style;
  if (tries - tries_as_asked < std::ssize(lower_sizes)) {
    style.max_size = lower_sizes.at(static_cast<std::size_t>(tries - tries_as_asked));
    return style;
  }
  if (tries >= tries_while_small) return {.sizes = Sizes::random};
  return {.sizes = tries % 2 == 0 ? Sizes::small : Sizes::tiny};
}

}  // namespace

std::string Generator::draw_all() {
  planner.choose(items.size(), plan);
  spare.back() = max_generated_values - wide_value(planner.scope(items.size()).values, plan);
  draw_block(0, items.size());
  return std::move(out.text);
}

void Generator::draw_block(std::size_t begin, std::size_t end) {
  for (std::size_t index = begin; index < end; index = items[index].end) {
    if (const auto draw = items[index].kind->draw) draw(*this, index);
  }
}

Numbers Generator::draw_values(std::size_t index, const Item& like, std::size_t count) {
  if (const Pattern pattern = style.pattern_of(index); pattern.values != Values::free) {
    const Bounds bounds = evaluate(like.values, plan);
    Numbers cells = patterned(pattern, bounds, count, random);
    conform(like, bounds, cells);
    return cells;
  }
  Palette palette = style.is_small() ? small_palette(random) : wide_palette(random);
  palette.favourites = style.favourites;
  palette.unit = unit_to_draw_in(like, random);
  if (style.pin && style.pin->item == index)
    palette = {style.pin->is_high ? Spread::highest : Spread::lowest};
  return draw_numbers(like, evaluate(like.values, plan), count, palette, style.shape, random);
}

std::string generate(const Model& model, const Style& style, Random& random) {
  if (!model.description.needs_checking && !style.copies_blocks)
    return Generator(model, style, random).draw_all();
  std::string fault = "the rules of a repeat";
  for (int tries = 0; tries < tries_in_all; ++tries) {
    try {
      std::string input = Generator(model, style_for_try(style, tries), random).draw_all();
      const std::optional<std::string> found = fault_of_input(model.items(), input);
      if (!found) return input;
      fault = *found;
    } catch (const TooMuchWork&) {
      tries = std::max(tries, tries_as_asked - 1);
    } catch (const DeadEnd&) {
      // Other choices may do better.
    }
  }
  throw BarrenFamily("kaktus finds no input that meets the whole description; its last try failed at " +
                     fault);
}

}  // namespace kaktus::described
