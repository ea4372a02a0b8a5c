#include "harness/described/spelling.hpp"

#include <charconv>

namespace kaktus::described {
namespace {

std::string with_decimals(const Spelling& spelling, Number value, std::size_t least) {
  std::string digits = std::to_string(value).substr(value < 0 ? 1 : 0);
  const std::size_t width = std::max<std::size_t>(spelling.digits, 1) + spelling.decimals;
  digits.insert(0, width - std::min(width, digits.size()), '0');
  std::size_t decimals = spelling.decimals;
  for (; decimals > least && digits.back() == '0'; --decimals) digits.pop_back();
  if (decimals > 0) digits.insert(digits.size() - decimals, 1, '.');
  return value < 0 ? "-" + digits : digits;
}

std::size_t decimals_in(std::string_view word) {
  const std::size_t point = word.find('.');
  return point == std::string_view::npos ? 0 : word.size() - point - 1;
}

std::optional<Number> whole_number(std::string_view word) {
  Number value = 0;
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (error != std::errc() || stop != word.data() + word.size()) return std::nullopt;
  return value;
}

}  // namespace

std::string spelt(const Spelling& spelling, Number value) {
  if (!spelling.words.empty()) return spelling.words[static_cast<std::size_t>(value)];
  return with_decimals(spelling, value, spelling.least_decimals);
}

std::optional<Number> value_of(const Spelling& spelling, std::string_view word) {
  if (const std::vector<std::string>& words = spelling.words; !words.empty()) {
    const auto found = std::find(words.begin(), words.end(), word);
    return found == words.end() ? std::nullopt : std::optional<Number>(found - words.begin());
  }
  if (spelling.decimals == 0) return whole_number(word);
  const std::size_t decimals = decimals_in(word);
  if (decimals > spelling.decimals || word.find_first_of("0123456789") == std::string_view::npos)
    return std::nullopt;
  return whole_number(std::string(word.substr(0, word.find('.'))) +
                      std::string(word.substr(word.size() - decimals)) +
                      std::string(spelling.decimals - decimals, '0'));
}

bool is_spelt_exactly(const Spelling& spelling, Number value, std::string_view word) {
  if (spelling.is_plain()) return word.size() == 1 || word[word.front() == '-' ? 1 : 0] != '0';
  return !spelling.words.empty() ||
         word == with_decimals(spelling, value, std::max(decimals_in(word), spelling.least_decimals));
}

std::size_t length_of_value(const Spelling& spelling, std::string_view text) {
  std::size_t length = 0;
  for (const std::string& word : spelling.words) {
    if (text.substr(0, word.size()) == word) length = std::max(length, word.size());
  }
  const auto digits_end = [&](std::size_t from) {
    return std::min(text.find_first_not_of("0123456789", from), text.size());
  };
  if (spelling.words.empty()) {
    const std::size_t sign = text.substr(0, 1) == "-" ? 1 : 0;
    length = spelling.digits > 0 ? std::min(digits_end(sign), sign + spelling.digits) : digits_end(sign);
    if (spelling.decimals > 0 && text.substr(length, 1) == "." && digits_end(length + 1) > length + 1)
      length = digits_end(length + 1);
  }
  return length > 0 ? length : std::min(text.find(' '), text.size());
}

std::string values_in_words(const Spelling& spelling, Bounds bounds) {
  std::string words;
  for (const std::string& word : spelling.words) words += (words.empty() ? "one of " : ", ") + word;
  if (!words.empty()) return words;
  if (bounds.low == bounds.high) return spelt(spelling, bounds.low);
  const std::string ends = " from " + spelt(spelling, bounds.low) + " to " + spelt(spelling, bounds.high);
  if (spelling.decimals == 0) return "a whole number" + ends;
  return "a number" + ends + " with at most " + std::to_string(spelling.decimals) + " decimals";
}

std::string amount_in_words(Bounds bounds) {
  if (bounds.low == bounds.high) return "exactly " + std::to_string(bounds.low);
  return "from " + std::to_string(bounds.low) + " to " + std::to_string(bounds.high);
}

}  // namespace kaktus::described
