#include "harness/problem/other_answers.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/problem/comparison.hpp"

namespace kaktus {
namespace {

constexpr double widest_usual_tolerance = 1e-3;

bool differ_only_in_digits(std::string_view answer, std::string_view output) {
  const Comparison roughly{
      .by = Comparison::By::tokens, .absolute = widest_usual_tolerance, .relative = widest_usual_tolerance};
  return contains(answer, ".") && compare(roughly, answer, output).accepted;
}

bool differ_only_in_order(std::string_view answer, std::string_view output) {
  std::vector<std::string_view> expected = split_words(answer);
  std::vector<std::string_view> actual = split_words(output);
  if (expected == actual) return false;
  std::ranges::sort(expected);
  std::ranges::sort(actual);
  return expected == actual;
}

// As where the best value, or YES, is followed by one way to reach it.
bool differ_only_after_a_heading(std::string_view answer, std::string_view output) {
  const std::string_view heading = take_line(answer);
  return split_words(heading).size() == 1 && same_words(heading, take_line(output)) &&
         !trim(output).empty() && split_words(answer).size() > split_lines(answer).size();
}

}  // namespace

std::optional<std::string> sign_of_other_answers(std::string_view answer, std::string_view output) {
  if (differ_only_in_digits(answer, output)) {
    return "the outputs differ only in the last digits; if the statement allows an error, the problem needs "
           "a "
           "checker such as --tolerance 1e-6";
  }
  const std::string advice =
      "; if the statement allows any right answer, the problem may need a checker, which --checker names";
  if (differ_only_in_order(answer, output))
    return "the outputs hold the same values in another order" + advice;
  if (differ_only_after_a_heading(answer, output)) return "the outputs agree on their first line" + advice;
  // Such as the places of two values with some sum.
  const std::size_t words = split_words(answer).size();
  if (words > 1 && split_lines(trim(answer)).size() == 1 && split_words(output).size() == words)
    return "the outputs are two lists of one length" + advice;
  return std::nullopt;
}

}  // namespace kaktus
