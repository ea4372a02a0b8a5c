// `repeat`: a block of parts, so many times, or up to a sentinel or the end.

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/described/block_rules.hpp"
#include "harness/described/blocks.hpp"
#include "harness/described/generator.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"
#include "harness/described/spelling.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

bool goes_on(Reader& reader, const Field& repeat, std::size_t stated) {
  const Item& item = reader.items[repeat.item];
  if (!item.has(is_unstated)) return repeat.rows < stated;
  const Bounds bounds = evaluate(reader.items[repeat.item - 1].values, reader.known);
  const auto blocks = static_cast<Number>(repeat.rows);
  const bool has_more = reader.source.has_block(item, blocks, bounds);
  if (has_more ? blocks >= bounds.high : !bounds.holds(blocks))
    reject(reader.source.line_number() + 1, "the number of blocks must be " + amount_in_words(bounds));
  reader.known[repeat.item - 1] = blocks;
  return has_more;
}

void read_repeat(Reader& reader, Field& repeat) {
  const Item& item = reader.items[repeat.item];
  Source& source = reader.source;
  const std::size_t stated = item.has(is_unstated) ? 0 : reader.size_of(item, item.rows);
  for (std::size_t inner = repeat.item + 1; inner < item.end; ++inner) reader.known[inner] = 0;
  BlockRules rules(item);
  for (; goes_on(reader, repeat, stated); ++repeat.rows) {
    const std::size_t before = source.position();
    set_counter(reader.items, repeat.item, repeat.rows, reader.known);
    reader.read_block(repeat.item + 1, item.end);
    reader.count_if_empty(before);
    if (const Clause* broken = rules.admit(reader.known, reader.keys, true)) source.fail(broken->text);
  }
  if (const Clause* unmet = rules.unmet()) source.fail(unmet->text);
  if (!item.has(has_text)) return;
  source.start_part("the closing " + shown(item.text), item.text.empty());
  source.text(item.text);
  source.end_part(shown(item.text));
}

void read_sum(Reader& reader, Field& field) {
  const Item& item = reader.items[field.item];
  const auto [part, limit] = evaluate(item.values, reader.known);
  if (part > limit - reader.known[field.item])
    reject(reader.line_before_block + 1,
           "the sum of " + item.name + " must be at most " + std::to_string(limit));
  reader.known[field.item] += part;
}

// The validator's text ends here.

// How many different keys there are, if the numbers before the repeat say so.
std::optional<Formula> count_of_keys(const Items& items, std::size_t repeat, const Clause& differ) {
  Formula count = constant(1);
  for (const Number member : differ.members) {
    const Item& item = items[static_cast<std::size_t>(member)];
    const Formula choices = item.values.high - item.values.low + constant(1);
    const std::vector<std::size_t> uses = variables_of(choices);
    if (!item.has(is_planned) || (!uses.empty() && uses.back() > repeat)) return std::nullopt;
    count = count * choices;
  }
  return count;
}

Needs needs_of_repeat(const Items& items, std::size_t index) {
  const Item& item = items[index];
  Needs needs;
  for (const Clause& clause : item.clauses) {
    if (clause.sort == Clause::Sort::some) needs.emplace_back(item.rows - constant(1), "at least one block");
    if (clause.sort != Clause::Sort::differ) continue;
    if (const std::optional<Formula> keys = count_of_keys(items, index, clause))
      needs.emplace_back(unless_none(item.rows, *keys - item.rows), "as many different blocks as it has");
  }
  return needs;
}

bool fit_repeat(Refitter& refitter, Field& repeat) {
  const Item& item = refitter.items[repeat.item];
  const Fields& fields = refitter.fields;
  std::vector<std::size_t> starts;
  std::size_t end = refitter.next;
  for (; end < fields.size() && repeat.item < fields[end].item && fields[end].item < item.end; ++end) {
    if (fields[end].item == repeat.item + 1) starts.push_back(end);
  }
  const std::optional<Axis> axis = refitter.axis(item.rows, starts.size());
  if (!axis || (starts.empty() && axis->size() > 0)) return false;
  for (std::size_t block = 0; block < axis->size(); ++block) {
    refitter.next = starts[axis->source(block)];
    set_counter(refitter.items, repeat.item, block, refitter.known);
    if (!refitter.write_block(repeat.item + 1, item.end)) return false;
  }
  refitter.next = end;
  if (item.has(has_text)) refitter.out.put_literal(item.text);
  return true;
}

constexpr Kind sum_kind{.read = read_sum, .name_of_read = "read_sum"};

class RepeatReader {
 public:
  RepeatReader(Notation& notation, const Yaml& part)
      : notation_(notation), part_(part), outer_(notation.names) {}

  void read() {
    add_repeat(part_.at("repeat"));
    notation_.read_inside(index_, [&] {
      if (const std::optional<Yaml> counter = part_.find("counter")) add_counter(*counter);
      notation_.read_block(part_.at("each"));
      if (notation_.items().size() == index_ + 1) part_.at("each").fail("a block needs a part of the input");
      if (const std::optional<Yaml> sums = part_.find("sums")) {
        for (const auto& [text, limit] : sums->entries()) add_sum(text, limit);
      }
      read_clauses();
    });
    notation_.description.needs_checking |=
        repeat().has(is_unstated) || part_.find("counter") || !repeat().clauses.empty();
  }

 private:
  Item& repeat() { return notation_.items()[index_]; }

  void add_repeat(const Yaml& count) {
    Item item{.name = "the repeat", .traits = has_blocks};
    if (is_range(count)) {
      const auto earlier = std::ranges::count_if(notation_.items(), [](const Item& other) {
        return other.has(has_blocks) && other.has(is_unstated);
      });
      item.rows = notation_.add_unstated_size(
          "the number of blocks", earlier == 0 ? "repeat-count" : fmt::format("repeat-{}-count", earlier + 1),
          count);
      item.traits |= is_unstated;
    } else {
      item.rows = notation_.size(count);
    }
    if (const std::optional<Yaml> until = part_.find("until")) {
      if (!item.has(is_unstated)) until->fail("this needs a range of counts, as in \"repeat: 1..100\"");
      item.text = read_literal(*until);
      item.traits |= has_text;
    }
    if (part_.find("first") && !part_.find("counter")) part_.at("first").fail("only a counter has this key");
    index_ = notation_.add(repeat_kind, std::move(item), count);
  }

  void add_counter(const Yaml& name) {
    const Formula first = constant((traits_of(part_, {}) & from_zero) != 0 ? 0 : 1);
    // While an open repeat is read, its count is not yet known.
    const Formula count =
        repeat().has(is_unstated) ? notation_.items()[index_ - 1].values.high : repeat().rows;
    notation_.add(unwritten_number_kind,
                  {.name = notation_.new_name(name.text(), name),
                   .traits = is_planned | is_counter,
                   .values = {first, larger(count, constant(1)) - constant(1) + first}},
                  name);
  }

  void add_sum(const std::string& text, const Yaml& limit) {
    const Names& names = notation_.names;
    const Formula part = limit.here([&] { return parse_formula(text, names); });
    if (span_of(part, names.hulls).low < 0) limit.fail("only what is never negative can be summed");
    if (contains(limit.text(), "..")) limit.fail("give only the greatest sum, as in {n: 2e5}");
    const Formula most = limit.here([&, bound = limit.text()] { return parse_formula(bound, outer_); });
    notation_.add(sum_kind, {.name = text, .traits = is_sum, .values = {part, most}}, limit);
  }

  std::size_t member_named(const Yaml& name) {
    Items& items = notation_.items();
    for (std::size_t inner = index_ + 1; inner < items.size(); inner = items[inner].end) {
      if (items[inner].name == name.text() && items[inner].has(is_planned | has_cells)) return inner;
    }
    name.fail(shown(name.text()) + " is no value, string or array of this block");
  }

  void add_distinct(const Yaml& names) {
    Clause differ{.sort = Clause::Sort::differ};
    std::vector<std::string> texts;
    for (const Yaml& name : one_or_many(names)) {
      const std::size_t member = member_named(name);
      notation_.items()[member].traits |= is_key;
      differ.members.push_back(static_cast<Number>(member));
      texts.push_back(name.text());
    }
    differ.text = "no two blocks may have the same " + join(texts, " and ");
    repeat().clauses.push_back(std::move(differ));
  }

  void add_order(const Yaml& by, bool falls) {
    const Formula key = by.here([&, text = by.text()] { return parse_in_own_unit(text, notation_.names); });
    repeat().clauses.push_back({Clause::Sort::rise, "the blocks must be in order of " + by.text(),
                                falls ? constant(-1) - key : key});
  }

  void read_clauses() {
    if (const std::optional<Yaml> names = part_.find("distinct")) {
      const std::vector<Yaml> items = one_or_many(names);
      const bool has_several = std::ranges::any_of(items, &Yaml::is_list);
      for (const Yaml& together : has_several ? items : std::vector{*names}) add_distinct(together);
    }
    if (part_.find("sorted") && part_.find("descending")) part_.fail("keep one of sorted and descending");
    if (const std::optional<Yaml> by = part_.find("sorted")) add_order(*by, false);
    if (const std::optional<Yaml> by = part_.find("descending")) add_order(*by, true);
    for (const Yaml& condition : one_or_many(part_.find("some"))) {
      repeat().clauses.push_back({Clause::Sort::some, "at least one block must have " + condition.text(),
                                  notation_.condition(condition)});
    }
  }

  Notation& notation_;
  const Yaml& part_;
  Names outer_;
  std::size_t index_ = 0;
};

}  // namespace

const Kind repeat_kind{.read = read_repeat,
                       .name_of_read = "read_repeat",
                       .needs = needs_of_repeat,
                       .draw = draw_blocks,
                       .fit = fit_repeat};

std::vector<Part> repeat_parts() {
  return {{"repeat",
           {"each", "until", "counter", "first", "sums", "distinct", "sorted", "descending", "some"},
           [](Notation& notation, const Yaml& part) { RepeatReader(notation, part).read(); },
           "each"}};
}

}  // namespace kaktus::described
