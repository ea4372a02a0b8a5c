#include "harness/described/notation.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/described/narrowing.hpp"
#include "harness/described/source.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t max_items = 1000;

const std::vector<Part>& all_parts() {
  static const std::vector<Part> parts = [] {
    std::vector<Part> all;
    for (const auto parts_of_file : {line_parts, table_parts, graph_parts, parents_parts, repeat_parts,
                                     choice_parts, one_line_parts, require_parts, promise_parts})
      std::ranges::move(parts_of_file(), std::back_inserter(all));
    return all;
  }();
  return parts;
}

const Part* part_called(const std::string& word) {
  const auto found = std::ranges::find(all_parts(), word, &Part::word);
  return found == all_parts().end() ? nullptr : &*found;
}

const Part& part_of(const Yaml& part) {
  if (part.is_mapping()) {
    for (const auto& [key, value] : part.entries()) {
      if (const Part* known = part_called(key)) return *known;
    }
  }
  std::vector<std::string> words;
  for (const Part& known : all_parts()) words.push_back(known.word);
  part.fail(fmt::format("a part needs one of the keys {}; numbers are written as \"- line: {{n: 1..100}}\"",
                        join(words, ", ")));
}

// Empty if the key belongs to the part.
std::string fault_of_key(const std::string& key, const Part& part) {
  if (key == part.word || std::ranges::count(part.keys, key) > 0) return "";
  if (part_called(key) != nullptr) return "this starts another part; put \"- \" before it";
  if (part.keys.empty()) return fmt::format("unknown key; {} has no other keys", part.word);
  return fmt::format("unknown key; the keys of {} are: {}", part.word, join(part.keys, ", "));
}

void collect_unknown_keys(const Yaml& block, std::vector<std::string>& found) {
  if (!block.is_list() || block.items().empty())
    block.fail("expected a list of the input's parts, such as \"- line: {n: 1..100}\"");
  for (const Yaml& part : block.items()) {
    if (part.is_list()) {
      collect_unknown_keys(part, found);
      continue;
    }
    const Part& known = part_of(part);
    for (const auto& [key, value] : part.entries()) {
      if (const std::string fault = fault_of_key(key, known); !fault.empty())
        found.push_back(value.placed(fault));
      else if (key == known.key_of_inner_parts)
        collect_unknown_keys(value, found);
    }
  }
}

}  // namespace

void Notation::read_part(const Yaml& part) {
  if (part.is_list()) return read_block(part);
  part_of(part).parse(*this, part);
}

void Notation::read_block(const Yaml& block) {
  for (const Yaml& part : block.items()) read_part(part);
}

std::size_t Notation::add(const Kind& kind, Item item, const Yaml& place) {
  const std::size_t index = items().size();
  if (index == max_items)
    place.fail(fmt::format("the description has more than the limit of {} numbers and parts", max_items));
  if (auto rule = narrowings.extract(item.name)) {
    narrow(item, rule.mapped(), *this);
    narrowed.insert(index);
    // An input that meets no rule here must be blamed on the group.
    return add(kind, std::move(item), rule.mapped());
  }
  if (item.has(is_planned) && !item.has(is_echo) && !contains(item.name, " ")) names.items[item.name] = index;
  names.hulls.push_back(
      {span_of(item.values.low, names.hulls).low, span_of(item.values.high, names.hulls).high});
  names.decimals.push_back(item.spelling.decimals);
  names.words.push_back(item.spelling.words);
  if (joinings > 0) item.traits |= is_inline;
  item.kind = &kind;
  item.read = kind.read;
  item.end = index + 1;
  items().push_back(std::move(item));
  description.places.push_back(place);
  return index;
}

void Notation::read_inside(std::size_t index, const std::function<void()>& read) {
  const auto outer_names = names.items;
  read();
  names.items = outer_names;
  items()[index].end = items().size();
}

Formula Notation::add_unstated_size(const std::string& name, const std::string& family, const Yaml& bounds) {
  return variable(add(unwritten_number_kind,
                      {.name = name, .traits = is_planned, .values = range(bounds), .text = family}, bounds));
}

std::string Notation::new_name(const std::string& name, const Yaml& place) {
  if (!is_name(name)) {
    place.fail(shown(name) +
               " is no name; use letters, digits and _, put a space after each colon, and write no commas "
               "in numbers");
  }
  if (!taken_.insert(name).second) place.fail("the name " + name + " is taken; choose another");
  return name;
}

Range Notation::range(const Yaml& value, std::size_t decimals) const {
  if (value.is_list()) value.fail("write a range with two dots and no brackets, as in 1..10^5");
  return value.here([&, text = value.text()] { return parse_range(text, names, decimals); });
}

Formula Notation::size(const Yaml& value) const {
  const std::string text = value.text();
  if (contains(text, "..")) value.fail("expected one value, such as n; give its range in an earlier line");
  Formula formula = value.here([&] { return parse_formula(text, names); });
  const Interval span = span_of(formula, names.hulls);
  if (span.high < 0) value.fail(shown(text) + " is negative; a range is written with two dots");
  if (span.low == INT64_MIN) value.fail(shown(text) + " can be -2^63, which is no size");
  return formula;
}

Range Notation::size_or_range(const Yaml& value) const {
  return is_range(value) ? range(value) : Range{size(value), size(value)};
}

Formula Notation::condition(const Yaml& value) const {
  return value.here([&, text = value.text()] { return parse_condition(text, names); });
}

bool is_range(const Yaml& value) {
  return value.is_list() || contains(value.text(), "..");
}

Description read_description(const Yaml& input, const std::optional<Yaml>& narrowing) {
  std::vector<std::string> unknown;
  collect_unknown_keys(input, unknown);
  if (!unknown.empty()) throw UsageError(join(unknown, "\n"));
  Notation notation;
  if (narrowing && !narrowing->is_mapping())
    narrowing->fail("expected names with their rules, as in {n: 1..1000}");
  if (narrowing)
    std::ranges::copy(narrowing->entries(), std::inserter(notation.narrowings, notation.narrowings.end()));
  notation.read_block(input);
  for (const auto& [name, rule] : notation.narrowings)
    rule.fail("the description has no number or part of this name");
  notation.description.hulls = std::move(notation.names.hulls);
  return std::move(notation.description);
}

}  // namespace kaktus::described
