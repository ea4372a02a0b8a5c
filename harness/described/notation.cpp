#include "harness/described/notation.hpp"

#include <set>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/described/formula_parser.hpp"
#include "harness/described/scanner.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t max_items = 200;

class NotationReader {
 public:
  Description read(const Yaml& input) {
    check_keys(input);
    read_block(input);
    return {std::move(items_), std::move(names_.hulls), std::move(places_)};
  }

 private:
  void read_block(const Yaml& block) {
    for (const Yaml& part : block.items()) {
      const std::string kind = kind_of(part);
      if (kind == "line")
        read_line(part.at(kind));
      else if (kind == "require")
        read_rule(part.at(kind));
      else if (kind == "repeat")
        read_repeat(part);
      else if (kind == "tree" || kind == "graph")
        read_graph(part, kind);
      else
        read_table(part, kind);
    }
  }

  void add(Item item, const Yaml& place) {
    if (items_.size() == max_items)
      place.fail(fmt::format("the description has more than the limit of {} numbers and parts", max_items));
    if (item.kind == Kind::number || item.kind == Kind::length) names_.items[item.name] = items_.size();
    names_.hulls.push_back(
        {span_of(item.values.low, names_.hulls).low, span_of(item.values.high, names_.hulls).high});
    item.end = items_.size() + 1;
    items_.push_back(std::move(item));
    places_.push_back(place);
  }

  std::string new_name(const std::string& name, const Yaml& place) {
    if (!is_name(name)) {
      place.fail(shown(name) +
                 " is no name; use letters, digits and _, put a space after each colon, and write no commas "
                 "in numbers");
    }
    if (!taken_.insert(name).second) place.fail("the name " + name + " is taken; choose another");
    return name;
  }

  Range range(const Yaml& value) const {
    if (value.is_list()) value.fail("write a range with two dots and no brackets, as in 1..10^5");
    return value.here([&, text = value.text()] { return parse_range(text, names_); });
  }

  Formula size(const Yaml& value) const {
    const std::string text = value.text();
    if (contains(text, "..")) value.fail("expected one value, such as n; give its range in an earlier line");
    Formula formula = value.here([&] { return parse_formula(text, names_); });
    const Interval span = span_of(formula, names_.hulls);
    if (span.high < 0) value.fail(shown(text) + " is negative; a range is written with two dots");
    if (span.low == INT64_MIN) value.fail(shown(text) + " can be -2^63, which is no size");
    return formula;
  }

  Range size_or_range(const Yaml& value) const {
    return value.is_list() || contains(value.text(), "..") ? range(value) : Range{size(value), size(value)};
  }

  void read_line(const Yaml& line) {
    if (!line.is_mapping() || line.entries().empty())
      line.fail("expected each number with its range, as in {n: 1..100, k: 1..n}");
    const std::size_t first = items_.size();
    for (const auto& [name, value] : line.entries())
      add({.kind = Kind::number, .name = new_name(name, value), .values = range(value)}, value);
    items_[first].traits |= starts_line;
    items_.back().traits |= ends_line;
  }

  void read_rule(const Yaml& rule) {
    const std::string text = rule.text();
    const Comparison sides = rule.parse(split_comparison);
    const Range values = rule.here([&] {
      return Range{parse_formula(sides.left, names_), parse_formula(sides.right, names_)};
    });
    add({.kind = Kind::rule, .name = text, .traits = sides.traits, .values = values}, rule);
  }

  void read_repeat(const Yaml& part) {
    const std::size_t index = items_.size();
    add({.kind = Kind::repeat, .name = "the repeat", .rows = size(part.at("repeat"))}, part.at("repeat"));
    const auto outer_names = names_.items;
    read_block(part.at("each"));
    if (const std::optional<Yaml> sums = part.find("sums")) {
      for (const auto& [text, limit] : sums->entries()) read_sum(text, limit, outer_names);
    }
    names_.items = outer_names;
    items_[index].end = items_.size();
  }

  void read_sum(const std::string& text, const Yaml& limit, const std::map<std::string, std::size_t>& outer) {
    const Formula part = limit.here([&] { return parse_formula(text, names_); });
    if (span_of(part, names_.hulls).low < 0) limit.fail("only what is never negative can be summed");
    if (contains(limit.text(), "..")) limit.fail("give only the greatest sum, as in {n: 2e5}");
    const Formula most = limit.parse(parse_formula, Names{outer, names_.hulls});
    add({.kind = Kind::sum, .name = text, .values = {part, most}}, limit);
  }

  // A range stands for a length that the input does not state.
  Formula line_length(const Yaml& length, const std::string& name) {
    if (!length.is_list() && !contains(length.text(), "..")) return size(length);
    add({.kind = Kind::length, .name = "len(" + name + ")", .values = range(length)}, length);
    return variable(items_.size() - 1);
  }

  void read_symbols(const Yaml& part, Item& item) const {
    item.symbols = read_alphabet(part.at("symbols"));
    item.values.high = constant(std::ssize(item.symbols) - 1);
    const std::optional<Yaml> counts = part.find("counts");
    if (!counts) return;
    for (const auto& [symbol, times] : counts->entries()) {
      if (symbol.size() != 1 || !contains(item.symbols, symbol))
        times.fail(fmt::format("{} is not one of the symbols {}", shown(symbol), item.symbols));
      item.counts.push_back({item.symbols.find(symbol), size_or_range(times)});
    }
  }

  void read_array(const Yaml& part, Item& item) {
    const bool is_permutation = is_said(part, "permutation");
    if (is_permutation == part.find("values").has_value()) {
      part.fail(
          "an array needs either \"values\" or \"is: permutation\"; a permutation of 0..n-1 has "
          "\"first: 0\"");
    }
    if (!is_permutation && part.find("first")) part.at("first").fail("only a permutation has this key");
    if (!is_permutation) item.values = range(part.at("values"));
    const bool is_column = flag_of(part, "one_per_line");
    const Formula length = is_column ? size(part.at("length")) : line_length(part.at("length"), item.name);
    item.rows = is_column ? length : constant(1);
    item.columns = is_column ? constant(1) : length;
    if (is_permutation)
      item.values =
          item.has(from_zero) ? Range{constant(0), length - constant(1)} : Range{constant(1), length};
  }

  void read_table(const Yaml& part, const std::string& kind) {
    const Yaml place = part.at(kind);
    Item item{.kind = Kind::table, .name = new_name(place.text(), place), .traits = traits_of(part, kind)};
    if (kind == "grid" || kind == "string")
      read_symbols(part, item);
    else
      item.traits |= spaced;
    if (kind == "array") {
      read_array(part, item);
    } else if (kind == "string") {
      item.rows = constant(1);
      item.columns = line_length(part.at("length"), item.name);
    } else {
      if (kind == "matrix") item.values = range(part.at("values"));
      item.rows = size(part.at("rows"));
      item.columns = size(part.at("columns"));
    }
    add(item, place);
  }

  void read_graph(const Yaml& part, const std::string& kind) {
    const Yaml place = part.at(kind);
    Item item{.kind = Kind::graph,
              .name = new_name(place.text(), place),
              .traits = traits_of(part, kind) | spaced,
              .columns = size(part.at("vertices"))};
    item.rows = kind == "tree" ? item.columns - constant(1) : size(part.at("edges"));
    if (const std::optional<Yaml> weights = part.find("weights")) {
      item.values = range(*weights);
      item.traits |= weighted;
    }
    add(item, place);
  }

  Items items_;
  Names names_;
  std::vector<Yaml> places_;
  std::set<std::string> taken_;
};

}  // namespace

Description read_description(const Yaml& input) {
  return NotationReader().read(input);
}

}  // namespace kaktus::described
