#include "harness/described/hard_families.hpp"

#include <array>

#include "harness/described/generator.hpp"

namespace kaktus::described {
namespace {

constexpr Number max_middling_size = 300;
constexpr Number least_range_for_collisions = 100'000;
constexpr Number least_range_for_divisors = 1000;

// What an item is to a pattern.
enum class Use { none, single, list, index, end_of_indices, text };

// Two numbers in a row that end at the same earlier one, as `u` and `v` do at `n`.
bool starts_a_pair(const Items& items, std::size_t index) {
  if (index + 1 >= items.size() || !items[index].has(is_planned) || !items[index + 1].has(is_planned))
    return false;
  const std::vector<std::size_t> ends = variables_of(items[index].values.high);
  return !ends.empty() && ends == variables_of(items[index + 1].values.high);
}

Use use_of(const Model& model, std::size_t index) {
  const Item& item = model.items()[index];
  const Role role = model.roles[index];
  if (!item.symbols.empty())
    return span_of(item.rows, model.description.hulls).high <= 1 ? Use::text : Use::none;
  if (item.has(has_cells | weighted)) return Use::list;
  if (!item.has(is_planned) || item.has(is_counter | is_echo) || is_size(role)) return Use::none;
  for (std::size_t other = 0; other < model.items().size(); ++other) {
    if (!starts_a_pair(model.items(), other)) continue;
    if (index == other || index == other + 1) return Use::index;
    if (mentions(model.items()[other].values.high, index)) return Use::end_of_indices;
  }
  if (role == Role::index) return Use::index;
  const std::size_t owner = model.owners[index];
  const auto counts_cases = [&](std::size_t count) { return model.roles[count] == Role::cases; };
  const bool is_repeated = owner < model.items().size() &&
                           std::ranges::none_of(variables_of(model.items()[owner].rows), counts_cases);
  return is_repeated ? Use::list : Use::single;
}

// Most indices come in pairs: the ends of a range, or those of a way.
enum class Pairs { free, widest, nearly_widest, neighbours, from_first, same, last };

Pattern pattern_of_index(Pairs pairs, bool is_second) {
  using enum Values;
  switch (pairs) {
    case Pairs::widest:
      return {is_second ? highest : lowest};
    case Pairs::nearly_widest:
      return {is_second ? high : low};
    case Pairs::neighbours:
      return {counting, Order::as_drawn, is_second ? 1 : 0};
    case Pairs::from_first:
      return {is_second ? counting : lowest, Order::as_drawn, 1};
    case Pairs::same:
      return {lowest};
    case Pairs::last:
      return {high};
    default:
      return {};
  }
}

// One way to combine extremes.
struct Mix {
  Pattern lists;
  Values singles = Values::free;
  Pairs pairs = Pairs::nearly_widest;
  Shape shape = Shape::any;
  Pattern texts;
};

std::vector<Mix> fixed_extremes() {
  using enum Values;
  using enum Order;
  return {
      {{highest}, highest, Pairs::widest, Shape::path_forwards, {lowest}},
      {{highest}, lowest, Pairs::nearly_widest, Shape::path_backwards, {highest}},
      {{lowest}, highest, Pairs::widest, Shape::star, {low, odd_last}},
      {{lowest}, lowest, Pairs::nearly_widest, Shape::broom, {ends, zigzag}},
      {{high}, uniform, Pairs::nearly_widest, Shape::path, {ends, ascending}},
      {{spaced}, highest, Pairs::neighbours, Shape::caterpillar, {ends, descending}},
      {{spaced, descending}, highest, Pairs::nearly_widest, Shape::path_shuffled, {counting}},
      {{counting}, uniform, Pairs::from_first, Shape::binary, {uniform}},
      {{ends, zigzag}, highest, Pairs::last, Shape::dense, {uniform, mirrored}},
      {{uniform}, highest, Pairs::nearly_widest, Shape::path_forwards, {ends, odd_middle}},
  };
}

Pattern any_pattern(Random& random) {
  using enum Values;
  using enum Order;
  const Values values = random.pick(std::array{lowest, highest, low, low, high, high, ends, few, few, uniform,
                                               uniform, counting, spaced, powers});
  return {values,
          random.percent(45) ? as_drawn : static_cast<Order>(random.between(1, static_cast<int>(odd_last)))};
}

Shape any_shape(Random& random) {
  using enum Shape;
  return random.pick(std::array{any, any, any, path, star, dense, sparse_grid, full_grid, winding_grid,
                                path_forwards, path_backwards, path_shuffled, caterpillar, broom, binary,
                                ladder});
}

// `mix_for` is asked for each item.
Style style_of(const Model& model, Sizes sizes, const std::function<Mix()>& mix_for) {
  const Mix whole = mix_for();
  Style style{.sizes = sizes, .shape = whole.shape};
  bool is_second = false;
  for (std::size_t index = 0; index < model.items().size(); ++index) {
    const Use use = use_of(model, index);
    // A choice among forms stays free, so that queries of all kinds come.
    const Item& item = model.items()[index];
    const bool is_choice =
        item.has(is_planned) && (!item.spelling.words.empty() ||
                                 (item.end < model.items().size() && model.items()[item.end].has(is_form)));
    const Mix mix = mix_for();
    const std::map<Use, Pattern> patterns{{Use::none, {}},
                                          {Use::single, {mix.singles}},
                                          {Use::list, mix.lists},
                                          {Use::index, pattern_of_index(whole.pairs, is_second)},
                                          {Use::end_of_indices, {Values::highest}},
                                          {Use::text, mix.texts}};
    style.patterns.push_back(patterns.at(is_choice ? Use::none : use));
    is_second = use == Use::index && !is_second;
  }
  return style;
}

Style any_style(const Model& model, Sizes sizes, Random& random) {
  using enum Values;
  return style_of(model, sizes, [&] {
    Mix mix{.lists = any_pattern(random)};
    mix.singles =
        random.pick(std::array{Values::free, Values::free, lowest, highest, highest, low, few, few, uniform});
    mix.pairs = static_cast<Pairs>(random.percent(30) ? 0 : random.between(1, static_cast<int>(Pairs::last)));
    mix.shape = any_shape(random);
    mix.texts = any_pattern(random);
    return mix;
  });
}

class HardFamilies {
 public:
  explicit HardFamilies(const std::shared_ptr<const Model>& model) : model_(model) {}

  void add(const char* name, const char* description, std::size_t usual_count,
           const std::function<Style(const Model&, Random&, std::size_t)>& style_for) {
    const auto draw = [model = model_, style_for](Random& random, std::size_t index) {
      return generate(*model, style_for(*model, random, index), random);
    };
    families.push_back(
        {.name = name, .description = description, .generate = draw, .usual_count = usual_count});
  }

  void add_mixes(const char* name, const char* description, const std::vector<Mix>& mixes) {
    add(name, description, mixes.size(), [mixes](const Model& model, Random& /*random*/, std::size_t index) {
      return style_of(model, Sizes::one_case, [&] { return mixes[index % mixes.size()]; });
    });
  }

  bool has(const std::function<bool(const Item&, Use, Wide range)>& fits) const {
    for (std::size_t index = 0; index < model_->items().size(); ++index) {
      const Interval hull = model_->description.hulls[index];
      if (fits(model_->items()[index], use_of(*model_, index), hull.high - hull.low)) return true;
    }
    return false;
  }

  std::vector<Family> families;

 private:
  std::shared_ptr<const Model> model_;
};

void add_families_for_graphs(HardFamilies& hard) {
  const auto has_cycles = [](const Item& item) {
    return item.has(has_edges) && item.figure == Figure::any && !item.has(rooted) &&
           (item.has(directed) || !item.has(acyclic));
  };
  if (hard.has([](const Item& item, Use /*use*/, Wide /*range*/) { return item.has(has_edges); })) {
    hard.add_mixes("deep", "long paths in every order, for recursion and for slow unions",
                   {{.pairs = Pairs::widest, .shape = Shape::path_forwards},
                    {.pairs = Pairs::widest, .shape = Shape::path_backwards},
                    {.pairs = Pairs::free, .shape = Shape::caterpillar}});
  }
  if (!hard.has([&](const Item& item, Use /*use*/, Wide /*range*/) { return has_cycles(item); })) return;
  std::vector<Mix> traps{{.pairs = Pairs::widest, .shape = Shape::ladder}};
  if (hard.has([&](const Item& item, Use /*use*/, Wide range) {
        return has_cycles(item) && item.has(weighted) && range > 1;
      })) {
    for (const Shape shape : {Shape::shortcuts, Shape::lattice, Shape::hub})
      traps.push_back({.pairs = Pairs::widest, .shape = shape});
  }
  hard.add_mixes(
      "anti-relaxing",
      "very many shortest paths; traps for Bellman-Ford with a queue, and for stale entries in Dijkstra",
      traps);
}

void add_families_for_values(HardFamilies& hard) {
  using enum Values;
  using enum Order;
  const auto has_list_of = [&](Wide least_range) {
    return hard.has([&](const Item& item, Use use, Wide range) {
      return use == Use::list && !item.has(has_edges) && range >= least_range;
    });
  };
  if (has_list_of(least_range_for_divisors)) {
    hard.add_mixes(
        "anti-quicksort", "orders in which the middle, or a median of three, is a poor pivot",
        {{{spaced, against_middle_pivot}}, {{spaced, against_median_pivot}}, {{spaced, mountain}}});
  }
  if (has_list_of(least_range_for_collisions))
    hard.add_mixes(
        "anti-hash", "keys that collide in unordered_map, and in Python's dict",
        {{{colliding_in_cpp}}, {{colliding_in_python}}, {{colliding_when_summed}, colliding_when_summed}});
  if (hard.has([](const Item& item, Use use, Wide range) {
        return (use == Use::list || use == Use::single) && !item.has(has_edges) &&
               range >= least_range_for_divisors;
      }))
    hard.add_mixes("divisors", "great primes, and numbers with many divisors",
                   {{{primes}, primes}, {{composite}, composite}});
  if (hard.has([](const Item& /*item*/, Use use, Wide range) { return use == Use::text && range > 0; })) {
    hard.add_mixes("anti-matching",
                   "strings that nearly repeat themselves, and that collide in hashes modulo 2^64",
                   {{.texts = {ends, thue_morse}},
                    {.texts = {ends, fibonacci}},
                    {.texts = {ends, odd_first}},
                    {.texts = {uniform, periodic}}});
  }
}

}  // namespace

std::vector<Family> hard_families_of(const std::shared_ptr<const Model>& model) {
  HardFamilies hard(model);
  hard.add("extremes", "the greatest sizes, with extreme shapes and values together", fixed_extremes().size(),
           [fixed = fixed_extremes()](const Model& described, Random& random, std::size_t index) {
             if (index < fixed.size())
               return style_of(described, Sizes::one_case, [&] { return fixed[index]; });
             return any_style(described, random.percent(75) ? Sizes::one_case : Sizes::greedy, random);
           });
  hard.add("patterns", "sizes up to 300, with ties, runs, peaks and other patterns", 8,
           [](const Model& described, Random& random, std::size_t /*index*/) {
             Style style = any_style(described, Sizes::random, random);
             style.max_size = any_magnitude_in(random, {0, max_middling_size - described.small.side}) +
                              described.small.side;
             return style;
           });
  if (std::ranges::count(model->roles, Role::cases) > 0) {
    hard.add("many-cases", "up to 5,000 tiny cases in one input", 2,
             [](const Model& /*described*/, Random& /*random*/, std::size_t /*index*/) {
               return Style{Sizes::many_cases};
             });
  }
  add_families_for_graphs(hard);
  add_families_for_values(hard);
  return std::move(hard.families);
}

}  // namespace kaktus::described
