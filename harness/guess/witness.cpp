#include "harness/guess/witness.hpp"

#include <algorithm>
#include <cmath>

#include "harness/base/text.hpp"
#include "harness/guess/structure.hpp"
#include "harness/problem/comparison.hpp"

namespace kaktus::guess {
namespace {

constexpr int further_lines = 30;
constexpr std::size_t max_words_of_a_record = 3;
// A program's "infinity" is at least this, and shows where an input lacks a way that was promised.
constexpr double least_infinity = 9e7;

bool is_no_number(std::string_view word) {
  return is_among(ascii_lower(word), "nan -nan inf -inf infinity -infinity undefined");
}

bool is_negative(std::string_view word) {
  return finite_number(word).value_or(0) < 0;
}

std::size_t start_of_last_line(std::string_view input) {
  return trim_end(input).rfind('\n') + 1;
}

}  // namespace

Witness::Witness(Reference reference, const std::vector<CaseData>& samples)
    : reference_(std::move(reference)) {
  for (const CaseData& given : samples) {
    const CaseData& sample =
        samples_.emplace_back(CaseData{given.input, reference_.run(given.input).value_or(given.answer)});
    reads_to_the_end_ |= changes_with_more(sample);
    needs_last_lines_ &= !stays_with_less(sample);
    may_be_silent_ |= trim(sample.answer).empty();
    for (const std::string_view word : split_words(sample.input))
      greatest_given_ = std::max(greatest_given_, finite_number(word).value_or(0));
    may_be_negative_ |= std::ranges::any_of(split_words(sample.input), is_negative);
    for (const std::string_view word : split_words(sample.answer)) {
      may_be_no_number_ |= is_no_number(word);
      may_be_negative_ |= is_negative(word) && word != "-1";
      greatest_number_ = std::max(greatest_number_, std::abs(finite_number(word).value_or(0)));
    }
  }
}

// Large samples leave room for large answers, but hardly for just the number that the reference spells out.
bool Witness::is_infinity(std::string_view word) const {
  const std::optional<Number> number = whole_number(word);
  if (!number ||
      static_cast<double>(*number) <= std::max({least_infinity, greatest_number_, 2 * greatest_given_}))
    return false;
  const std::size_t digits = word.find_last_not_of('0') + 1;
  return contains(reference_.source, word) ||
         contains(reference_.source,
                  std::string(word.substr(0, digits)) + "e" + std::to_string(word.size() - digits));
}

bool Witness::has_usual_form(std::string_view answer) const {
  const double most = std::max(least_infinity, 1000 * greatest_number_ * greatest_number_);
  const auto is_usual = [&](std::string_view word) {
    if (is_no_number(word)) return may_be_no_number_;
    const double number = finite_number(word).value_or(0);
    return std::abs(number) <= most && !is_infinity(word) && (may_be_negative_ || number >= -1);
  };
  return (may_be_silent_ || !trim(answer).empty()) && std::ranges::all_of(split_words(answer), is_usual);
}

std::optional<std::string> Witness::answer(std::string_view input) const {
  std::optional<std::string> output = reference_.run(input);
  return output && has_usual_form(*output) ? output : std::nullopt;
}

bool Witness::changes_with_more(const CaseData& data) const {
  // A failed read may leave a variable as it was, so the further lines must differ from the last.
  std::string other;
  for (const std::string_view word :
       split_words(std::string_view(data.input).substr(start_of_last_line(data.input)))) {
    const std::optional<Number> number = whole_number(word);
    other += (number ? std::to_string(*number + (*number > 1 ? -1 : 1))
                     : std::string(word.rbegin(), word.rend())) +
             " ";
  }
  std::string longer = data.input;
  for (int copy = 0; copy < further_lines; ++copy) longer += other + "\n";
  return reference_.run(longer) != data.answer;
}

bool Witness::stays_with_less(const CaseData& data) const {
  // A long line may be read in part.
  std::size_t start = start_of_last_line(data.input);
  if (split_words(data.input.substr(start)).size() > max_words_of_a_record)
    start = trim_end(data.input).rfind(' ') + 1;
  const std::string shorter = data.input.substr(0, start);
  std::string wild = shorter;
  for (std::size_t words = split_words(data.input.substr(start)).size(); words > 0; --words)
    wild += "-99999989 ";
  return reference_.run(shorter) == data.answer && reference_.run(wild + "\n") == data.answer;
}

bool Witness::wants_more(const CaseData& data) const {
  return !reads_to_the_end_ && changes_with_more(data);
}

bool Witness::may_leave_some(const CaseData& data) const {
  return needs_last_lines_ && stays_with_less(data);
}

bool Witness::trips(std::string_view input) const {
  std::call_once(checked_samples_, [&] {
    samples_trip_ =
        std::ranges::any_of(samples_, [&](const CaseData& sample) { return reference_.trips(sample.input); });
  });
  return !samples_trip_ && reference_.trips(input);
}

}  // namespace kaktus::guess
