#include "harness/guess/values.hpp"

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/yaml.hpp"
#include "harness/described/spelling.hpp"
#include "harness/guess/ranges.hpp"

namespace kaktus::guess {
namespace {

constexpr std::size_t max_listed_words = 40;
constexpr std::size_t max_digits_on_a_side = 9;
constexpr std::size_t least_letters_of_a_text = 6;

Number length_of(const Seen& seen) {
  return std::ssize(seen.word);
}

bool is_decimal(std::string_view word) {
  const std::string_view whole = word.substr(0, word.find('.'));
  const std::string_view rest = word.substr(std::min(whole.size() + 1, word.size()));
  return (whole_number(whole) || whole == "-0") && whole.size() <= max_digits_on_a_side &&
         (whole == word || (is_digits(rest) && rest.size() <= max_digits_on_a_side));
}

// As the rows of a maze are, or a number whose digits are counted before it.
bool are_rows_of_digits(Page& page, const Column& column) {
  const std::set<std::string_view> words = column.words();
  const std::size_t longest = std::ranges::max(words, {}, &std::string_view::size).size();
  if (column.is_piece || !std::ranges::all_of(words, is_digits)) return false;
  const bool is_binary = symbols_in(column).find_first_not_of("01") == std::string::npos;
  const auto is_round = [](std::string_view word) { return word.find_last_not_of('0') == 0; };
  if (is_binary && longest + std::min<std::size_t>(words.size(), 2) >= 5 &&
      !std::ranges::all_of(words, is_round))
    return true;
  const bool is_alone = column.seen.front().row->line_words.size() == 1;
  return is_alone && longest >= 3 && longest + column.seen.size() >= 6 &&
         page.size_equal_to(column.seen, length_of) != nullptr;
}

bool are_keywords(const Page& page, const Column& column) {
  const std::set<std::string_view> words = column.words();
  const auto is_single = [](std::string_view word) { return word.size() == 1; };
  const auto is_in_the_reference = [&](std::string_view word) {
    return word.size() > 1 && (contains(page.evidence.reference_source, fmt::format("\"{}\"", word)) ||
                               contains(page.evidence.reference_source, fmt::format("'{}'", word)));
  };
  const bool is_alone = column.seen.front().row->line_words.size() == 1;
  const bool are_repeated = column.seen.size() >= 2 * words.size() && !is_alone;
  return words.size() <= max_listed_words &&
         (are_repeated || std::ranges::all_of(words, is_single) ||
          3 * static_cast<std::size_t>(std::ranges::count_if(words, is_in_the_reference)) >= words.size());
}

std::string decimals_of(Page& page, const Column& column, const std::string& name) {
  Numbers places;
  for (const std::string_view word : column.words())
    places.push_back(contains(word, ".") ? static_cast<Number>(word.size() - word.find('.') - 1) : 0);
  const auto [fewest, most] = bounds_of(places);
  const described::Spelling spelling{{}, static_cast<std::size_t>(most), static_cast<std::size_t>(most)};
  Numbers values;
  for (const Seen& one : column.seen) values.push_back(described::value_of(spelling, one.word).value());
  const Bounds seen = bounds_of(values);
  Bounds bounds = page.evidence.stays_close ? seen : widened(values);
  if (seen.low > 0 && !page.evidence.stays_close)
    bounds.low = std::min(seen.low, described::value_of(spelling, "1").value());
  const auto range = [&](Bounds ends) {
    return spelt(spelling, ends.low) + ".." + spelt(spelling, ends.high);
  };
  page.remark(name, "= " + range(seen));
  return fewest == most ? range(bounds)
                        : fmt::format("{{range: {}, decimals: {}..{}}}", range(bounds), fewest, most);
}

// Such as the minutes of a time.
std::optional<std::string> padded_numbers(Page& page, const Column& column, const std::string& name) {
  const std::set<std::string_view> words = column.words();
  const std::size_t width = words.begin()->size();
  const auto is_as_wide = [&](std::string_view word) { return word.size() == width; };
  if (!column.is_piece || width < 2 || (column.numbers() && width > 2) ||
      !std::ranges::all_of(words, is_as_wide))
    return std::nullopt;
  const Bounds seen{described::value_of({}, *words.begin()).value(),
                    described::value_of({}, *words.rbegin()).value()};
  page.remark(name, span_in_words(seen));
  return fmt::format("{{range: {}..{}, digits: {}}}", seen.low, seen.high, width);
}

std::string words_of_column(const Column& column) {
  std::vector<std::string> words;
  for (const std::string_view word : column.words()) words.push_back(yaml_quoted(word));
  return "[" + join(words, ", ") + "]";
}

}  // namespace

Sort sort_of(Page& page, const Column& column) {
  const std::set<std::string_view> words = column.words();
  if (are_rows_of_digits(page, column)) return Sort::string;
  if (column.numbers()) return Sort::number;
  const auto is_as_wide = [&](std::string_view word) {
    return is_digits(word) && word.size() == words.begin()->size();
  };
  if (column.is_piece) return std::ranges::all_of(words, is_as_wide) ? Sort::number : Sort::word;
  if (std::ranges::all_of(words, is_decimal)) return Sort::decimal;
  return are_keywords(page, column) ? Sort::word : Sort::string;
}

std::string values_of(Page& page, const Column& column, Sort sort, Known& own) {
  if (sort == Sort::decimal) return decimals_of(page, column, own.name);
  if (sort != Sort::number) return words_of_column(column);
  if (std::optional<std::string> padded = padded_numbers(page, column, own.name)) return *padded;
  return in_flow(range_of_numbers(page, column, column.numbers().value(), own));
}

std::optional<std::string> stated_length(Page& page, const Column& column) {
  if (const Known* size = page.size_equal_to(column.seen, length_of)) return size->name;
  const Number length = length_of(column.seen.front());
  const auto is_as_long = [&](const Seen& one) { return length_of(one) == length; };
  if (column.words().size() < 3 || !std::ranges::all_of(column.seen, is_as_long)) return std::nullopt;
  return std::to_string(length);
}

std::string keys_of_string(Page& page, const Column& column, Known& own) {
  std::optional<std::string> length = stated_length(page, column);
  if (!length) {
    Numbers lengths;
    std::ranges::transform(column.seen, std::back_inserter(lengths), length_of);
    own = {"len(" + own.name + ")", column.slot, true, 1, 2 * bounds_of(lengths).high};
    length = range_of_sizes(page, own.name, lengths);
  }
  const std::string symbols = symbols_in(column);
  if (symbols.find_first_of("0123456789") != std::string::npos &&
      symbols.find_first_of(",[]()+*/=") != std::string::npos)
    throw UsageError("a list or a formula in one word has rules that no string of its symbols would keep");
  std::string keys = "length: " + *length + ", symbols: " + quoted_symbols(symbols);
  const auto starts_with_zero = [](std::string_view word) { return word.front() == '0'; };
  if (is_digits(symbols) && contains(symbols, "0") && std::ranges::none_of(column.words(), starts_with_zero))
    keys += ", fixed: {first: " + quoted_symbols(replace_all(symbols, "0", "")) + "}";
  const auto is_distinct = [](std::string_view word) {
    return std::set(word.begin(), word.end()).size() == word.size();
  };
  if (symbols.size() >= least_letters_of_a_text && page.is_telling(column.words().size(), 2) &&
      std::ranges::all_of(column.words(), is_distinct))
    keys += ", is: distinct";
  return keys;
}

std::string symbols_in(const Column& column) {
  std::map<char, int> times;
  for (const Seen& one : column.seen) {
    for (const char symbol : one.word) ++times[symbol];
  }
  std::string symbols;
  for (const auto& [symbol, count] : times) symbols += symbol;
  if (symbols.size() < least_letters_of_a_text && !is_digits(symbols))
    std::ranges::stable_sort(symbols, std::greater(), [&](char symbol) { return times[symbol]; });
  return symbols;
}

std::string quoted_symbols(const std::string& symbols) {
  // Between two letters, a hyphen would make a range of them.
  return yaml_quoted(contains(symbols, "-") ? "-" + replace_all(symbols, "-", "") : symbols);
}

}  // namespace kaktus::guess
