#include "harness/described/vocabulary.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/described/scanner.hpp"

namespace kaktus::described {
namespace {

using Traits = std::map<std::string, unsigned>;

const YamlKeys keys_by_kind{
    {"line", {}},
    {"array", {"length", "values", "is", "first", "one_per_line"}},
    {"matrix", {"rows", "columns", "values"}},
    {"string", {"length", "symbols", "counts"}},
    {"grid", {"rows", "columns", "symbols", "counts", "spaced"}},
    {"tree", {"vertices", "weights", "first"}},
    {"graph", {"vertices", "edges", "weights", "is", "first"}},
    {"repeat", {"each", "sums"}},
    {"require", {}},
};

const Traits array_traits{
    {"sorted", sorted}, {"descending", descending}, {"distinct", distinct}, {"permutation", distinct}};

const Traits graph_traits{{"simple", no_loops | no_parallels},
                          {"loopless", no_loops},
                          {"connected", connected},
                          {"directed", directed},
                          {"acyclic", acyclic | no_loops}};

std::vector<Yaml> words_after_is(const Yaml& part) {
  const std::optional<Yaml> words = part.find("is");
  if (!words) return {};
  if (words->is_list()) return words->items();
  if (contains(words->text(), " ")) words->fail("put several words in brackets, as in [sorted, distinct]");
  return {*words};
}

bool is_letter_range(std::string_view text) {
  const auto lies_in = [&](char low, char high) {
    return low <= text[0] && text[0] < text[2] && text[2] <= high;
  };
  return text.size() >= 3 && text[1] == '-' && (lies_in('a', 'z') || lies_in('A', 'Z') || lies_in('0', '9'));
}

// Empty if the key belongs to the kind.
std::string fault_of_key(const std::string& key, const std::string& kind) {
  const std::vector<std::string>& keys = keys_by_kind.at(kind);
  if (key == kind || std::ranges::count(keys, key) > 0) return "";
  if (keys_by_kind.contains(key)) return "this starts another part; put \"- \" before it";
  if (keys.empty()) return fmt::format("unknown key; {} has no other keys", kind);
  return fmt::format("unknown key; the keys of {} are: {}", kind, join(keys, ", "));
}

void collect_unknown_keys(const Yaml& block, std::vector<std::string>& found) {
  if (!block.is_list() || block.items().empty())
    block.fail("expected a list of the input's parts, such as \"- line: {n: 1..100}\"");
  for (const Yaml& part : block.items()) {
    const std::string kind = kind_of(part);
    for (const auto& [key, value] : part.entries()) {
      if (const std::string fault = fault_of_key(key, kind); !fault.empty())
        found.push_back(value.placed(fault));
      else if (key == "each")
        collect_unknown_keys(value, found);
    }
  }
}

}  // namespace

std::string kind_of(const Yaml& part) {
  if (part.is_mapping()) {
    for (const auto& [key, value] : part.entries()) {
      if (keys_by_kind.contains(key)) return key;
    }
  }
  std::vector<std::string> kinds;
  for (const auto& [kind, keys] : keys_by_kind) kinds.push_back(kind);
  part.fail(fmt::format("a part needs one of the keys {}; numbers are written as \"- line: {{n: 1..100}}\"",
                        join(kinds, ", ")));
}

void check_keys(const Yaml& input) {
  std::vector<std::string> found;
  collect_unknown_keys(input, found);
  if (!found.empty()) throw UsageError(join(found, "\n"));
}

unsigned traits_of(const Yaml& part, const std::string& kind) {
  unsigned traits = kind == "tree" ? connected | acyclic | no_loops : 0U;
  for (const Yaml& word : words_after_is(part))
    traits |= word.choice(kind == "array" ? array_traits : graph_traits);
  if ((traits & sorted) != 0 && (traits & descending) != 0)
    part.at("is").fail("sorted means ascending; keep one of sorted and descending");
  if (const std::optional<Yaml> first = part.find("first"))
    traits |= first->choice(Traits{{"0", from_zero}, {"1", 0}});
  return flag_of(part, "spaced") ? traits | spaced : traits;
}

bool is_said(const Yaml& part, std::string_view word) {
  return std::ranges::any_of(words_after_is(part), [&](const Yaml& said) { return said.text() == word; });
}

bool flag_of(const Yaml& part, const std::string& key) {
  const std::optional<Yaml> value = part.find(key);
  return value && value->flag();
}

std::string read_alphabet(const Yaml& symbols) {
  // Without quotes, YAML would silently take the end of `.X #` for a comment.
  if (!symbols.is_quoted() || symbols.text().empty())
    symbols.fail(R"(write the symbols in quotes, as in ".#" or "a-z")");
  const std::string text = symbols.text();
  std::string alphabet;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t width = is_letter_range(rest) ? 3 : 1;
    if (rest[0] <= ' ' || rest[0] > '~')
      symbols.fail("symbols are visible ASCII characters, with no spaces between them");
    for (char symbol = rest[0]; symbol <= rest[width - 1]; ++symbol) {
      if (alphabet.find(symbol) != std::string::npos)
        symbols.fail(shown({&symbol, 1}) + " is there twice; write each symbol once, with nothing between");
      alphabet += symbol;
    }
    rest.remove_prefix(width);
  }
  return alphabet;
}

Comparison split_comparison(std::string_view text) {
  static const Traits signs{{"<", allows_less},    {"<=", allows_less | allows_equal},
                            {">", allows_greater}, {">=", allows_greater | allows_equal},
                            {"=", allows_equal},   {"!=", allows_less | allows_greater},
                            {"==", allows_equal}};
  const std::size_t start = std::min(text.find_first_of("<>=!"), text.size());
  const std::size_t end = text.find_last_of("<>=!") + 1;
  const auto sign = signs.find(std::string(text.substr(start, end - start)));
  if (sign == signs.end())
    throw UsageError("expected one comparison with <, <=, >, >=, == or !=, as in s != t");
  return {std::string(text.substr(0, start)), std::string(text.substr(end)), sign->second};
}

}  // namespace kaktus::described
