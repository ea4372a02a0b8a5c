#include "harness/described/vocabulary.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/described/source.hpp"

namespace kaktus::described {
namespace {

constexpr Number max_digits = 18;

std::vector<Yaml> words_after_is(const Yaml& part) {
  const std::optional<Yaml> words = part.find("is");
  if (words && !words->is_list() && contains(words->text(), " "))
    words->fail("put several words in brackets, as in [sorted, distinct]");
  return one_or_many(words);
}

bool is_letter_range(std::string_view text) {
  const auto lies_in = [&](char low, char high) {
    return low <= text[0] && text[0] < text[2] && text[2] <= high;
  };
  return text.size() >= 3 && text[1] == '-' && (lies_in('a', 'z') || lies_in('A', 'Z') || lies_in('0', '9'));
}

// Of an end such as -2.50, and 0 for any other.
std::size_t decimals_shown(std::string_view end) {
  end = trim(end);
  if (end.starts_with('-')) end.remove_prefix(1);
  const std::size_t point = end.find('.');
  const bool is_decimal =
      point != std::string_view::npos && is_digits(end.substr(0, point)) && is_digits(end.substr(point + 1));
  return is_decimal ? end.size() - point - 1 : 0;
}

std::size_t decimals_of_both_ends(const Yaml& range) {
  const std::string text = range.text();
  const std::size_t dots = text.find("..");
  if (dots == std::string::npos) return 0;
  const std::size_t decimals = decimals_shown(text.substr(0, dots));
  if (decimals > max_digits) range.fail(fmt::format("a number may have at most {} decimals", max_digits));
  return decimals == decimals_shown(text.substr(dots + 2)) ? decimals : 0;
}

Bounds count_of_digits(const Yaml& value) {
  const Bounds bounds = evaluate(Notation().size_or_range(value), {});
  if (bounds.low < 0 || bounds.high > max_digits) value.fail(fmt::format("this must be 0 to {}", max_digits));
  return bounds;
}

void read_words(const Yaml& list, Item& item) {
  std::vector<std::string>& words = item.spelling.words;
  for (const Yaml& entry : list.items()) {
    const std::string word = read_literal(entry);
    if (split_words(word).size() != 1)
      entry.fail("a word has no space in it; for more, use a choice of texts");
    if (std::ranges::count(words, word) > 0) entry.fail(shown(word) + " is there twice");
    words.push_back(word);
  }
  if (words.empty()) list.fail("the list holds no word");
}

bool looks_like_a_range(const Yaml& list) {
  const std::vector<Yaml> ends = list.items();
  return ends.size() == 2 && std::ranges::all_of(ends, [](const Yaml& end) {
           return !end.is_quoted() && end.text().find_first_not_of("0123456789-^*e_") == std::string::npos &&
                  end.text().find_first_of("0123456789") != std::string::npos;
         });
}

void read_spelling(const Notation& notation, const Yaml& settings, Item& item) {
  allow_only_keys(settings, {"range", "decimals", "digits", "symbols"});
  Spelling& spelling = item.spelling;
  if (const std::optional<Yaml> symbols = settings.find("symbols")) {
    if (settings.entries().size() > 1) settings.fail("one symbol has no range, decimals or digits");
    for (const char symbol : read_alphabet(*symbols)) spelling.words.emplace_back(1, symbol);
    return;
  }
  if (const std::optional<Yaml> decimals = settings.find("decimals")) {
    const auto [least, most] = count_of_digits(*decimals);
    spelling.least_decimals = static_cast<std::size_t>(least);
    spelling.decimals = static_cast<std::size_t>(most);
  }
  if (const std::optional<Yaml> digits = settings.find("digits")) {
    if (is_range(*digits)) digits->fail("give one count of digits, to which zeros fill the number up");
    spelling.digits = static_cast<std::size_t>(count_of_digits(*digits).low);
  }
  item.values = notation.range(settings.at("range"), spelling.decimals);
}

}  // namespace

std::vector<Yaml> one_or_many(const std::optional<Yaml>& value) {
  if (!value) return {};
  return value->is_list() ? value->items() : std::vector{*value};
}

void allow_only_keys(const Yaml& mapping, const std::vector<std::string>& keys) {
  for (const auto& [key, value] : mapping.entries()) {
    if (std::ranges::count(keys, key) == 0) value.fail("unknown key; the keys here are: " + join(keys, ", "));
  }
}

unsigned traits_of(const Yaml& part, const Traits& words) {
  unsigned traits = 0;
  for (const Yaml& word : words_after_is(part)) traits |= word.choice(words);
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

std::string read_literal(const Yaml& text) {
  if (text.is_null() || text.is_mapping())
    text.fail("write this in quotes, since YAML has a meaning of its own for null, ~, # and braces");
  std::string literal = text.text();
  if (join(words_of(literal), " ") != literal || literal.find('\0') != std::string::npos)
    text.fail("text stands on one line, with single spaces between its words and none around them");
  return literal;
}

void read_values(const Notation& notation, const Yaml& values, Item& item) {
  Spelling& spelling = item.spelling;
  if (values.is_mapping()) {
    read_spelling(notation, values, item);
  } else if (!values.is_list()) {
    spelling.least_decimals = spelling.decimals = decimals_of_both_ends(values);
    item.values = notation.range(values, spelling.decimals);
  } else if (looks_like_a_range(values)) {
    values.fail("write a range with two dots and no brackets, as in 1..10^5; for just these two, quote them");
  } else {
    read_words(values, item);
  }
  if (!spelling.words.empty()) item.values = {constant(0), constant(std::ssize(spelling.words) - 1)};
}

}  // namespace kaktus::described
