#include "harness/described/narrowing.hpp"

#include "harness/base/text.hpp"
#include "harness/described/source.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

void narrow_range(Item& item, const Yaml& rule, const Notation& notation) {
  if (!item.symbols.empty() || !item.spelling.words.empty() || (item.has(has_edges) && !item.has(weighted)))
    rule.fail(item.name + " holds no numbers, so it has no range");
  const Range range = notation.range(rule, item.spelling.decimals);
  item.values = {larger(item.values.low, range.low), combined(Op::min, item.values.high, range.high)};
  const Box& hulls = notation.names.hulls;
  if (span_of(item.values.low, hulls).low > span_of(item.values.high, hulls).high)
    rule.fail("this leaves " + item.name + " no value within the description's own range");
}

void narrow_symbols(Item& item, const Yaml& rule) {
  const std::string kept = read_alphabet(rule);
  for (const char symbol : kept) {
    if (item.symbols.find(symbol) == std::string::npos)
      rule.fail(shown({&symbol, 1}) + " is no symbol of " + item.name);
  }
  std::erase_if(item.symbols, [&](char symbol) { return kept.find(symbol) == std::string::npos; });
  item.values.high = constant(std::ssize(item.symbols) - 1);
}

void narrow_words(Item& item, const std::vector<Yaml>& rules) {
  std::vector<std::string>& words = item.spelling.words;
  std::set<std::string> kept;
  for (const Yaml& rule : rules) {
    if (std::ranges::count(words, rule.text()) == 0) rule.fail("this is none of: " + join(words, " "));
    kept.insert(rule.text());
  }
  std::erase_if(words, [&](const std::string& word) { return !kept.contains(word); });
  item.values.high = constant(std::ssize(words) - 1);
}

void narrow_graph(Item& item, const Yaml& rule) {
  const unsigned tree = connected | no_loops | (item.has(directed) ? 0U : acyclic);
  std::map<std::string, std::pair<unsigned, Figure>> words{
      {"tree", {tree, Figure::tree}},
      {"path", {tree, Figure::path}},
      {"star", {tree, Figure::star}},
      {"connected", {connected, Figure::any}},
      {"acyclic", {acyclic | no_loops, Figure::any}},
      {"simple", {no_loops | no_parallels, Figure::any}}};
  if (item.has(weighted))
    words.insert(
        {{"equal_weights", {all_equal, Figure::any}}, {"distinct_weights", {distinct, Figure::any}}});
  const auto [traits, figure] = rule.choice(words);
  item.traits |= traits;
  item.figure = std::max(item.figure, figure);
}

}  // namespace

void narrow(Item& item, const Yaml& rule, Notation& notation) {
  const std::vector<Yaml> rules = one_or_many(rule);
  if (rules.empty()) rule.fail("the list holds no rule");
  if (!item.spelling.words.empty()) return narrow_words(item, rules);
  for (const Yaml& one : rules) {
    if (!item.symbols.empty() && one.is_quoted()) {
      narrow_symbols(item, one);
    } else if (contains(one.text(), "..")) {
      narrow_range(item, one, notation);
    } else if (item.has(has_edges)) {
      narrow_graph(item, one);
    } else if (item.has(has_cells)) {
      item.traits |= one.choice(Traits{
          {"equal", all_equal}, {"distinct", distinct}, {"sorted", sorted}, {"descending", descending}});
    } else {
      one.fail("expected a range, such as 1..1000, or 5..5 for one value");
    }
    // Such a rule may clash with those that the part has.
    notation.description.needs_checking |= !item.has(is_planned);
  }
}

}  // namespace kaktus::described
