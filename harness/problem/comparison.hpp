#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kaktus {

// What a checker makes of an output.
struct Ruling {
  // Which lines explain a rejection.
  enum class Shows { differing_lines, two_lines, one_answer, nothing };

  bool accepted = false;
  std::string message;
  std::optional<double> score;
  Shows shows = Shows::differing_lines;
  std::size_t answer_line = 0;  // for two_lines
  std::size_t output_line = 0;
  // What a testlib checker gave in place of a verdict, and its usual full value. Checker makes a score of it.
  std::optional<std::pair<double, double>> points;
};

// A checker that needs no program.
struct Comparison {
  // Baekjoon takes a space and the end of a line for each other, and holds an output to all other spacing.
  enum class By { lines, tokens, baekjoon };

  By by = By::lines;
  // The rest is for tokens. A number is right when it is within either tolerance.
  bool ignores_case = false;
  bool space_matters = false;
  std::optional<double> absolute;
  std::optional<double> relative;
  bool is_kattis = false;  // a case's own arguments are flags that replace all this

  bool has_tolerance() const { return absolute || relative; }
};

Ruling compare(const Comparison& rules, std::string_view answer, std::string_view output);

// These throw a UsageError for an unknown name or flag.
Comparison comparison_named(const std::string& name);  // lines, tokens or exact
Comparison kattis_comparison(const std::vector<std::string>& flags);
std::vector<std::string> kattis_flags(const Comparison& rules);

// Nothing for nan, inf and hexadecimal, which are only ever text.
std::optional<double> finite_number(std::string_view word);

// A drawing of several lines, whose spacing is part of the answer.
bool is_figure(std::string_view answer);

// Line by line and word by word: CRLF, blank lines at the end and, unless the answer is a figure, the amount
// of space within a line are free.
bool same_lines(std::string_view answer, std::string_view output);

bool same_words(std::string_view left, std::string_view right);

// A line on which same_lines fails. A side that has ended before it has no text.
struct DifferingLine {
  std::size_t number = 0;
  std::optional<std::string_view> expected;
  std::optional<std::string_view> actual;
};

// Calls `visit` for each such line until it returns false.
void for_each_differing_line(std::string_view answer, std::string_view output,
                             const std::function<bool(const DifferingLine&)>& visit);

}  // namespace kaktus
