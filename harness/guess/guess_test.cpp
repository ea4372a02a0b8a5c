#include "harness/guess/guess.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "harness/base/testing.hpp"
#include "harness/base/text.hpp"

namespace kaktus {
namespace {

using ::testing::HasSubstr;
using Solve = std::function<std::optional<std::string>(std::istream& input)>;

// A bar ends a line, and two ampersands part the samples.
std::vector<CaseData> samples_in(const std::string& text, const Solve& solve = nullptr) {
  std::vector<CaseData> samples;
  const std::string all = replace_all(text, "&&", "\n");
  for (const std::string_view sample : split_lines(all)) {
    const std::string input = replace_all(sample, "|", "\n") + "\n";
    std::istringstream stream(input);
    samples.push_back({input, solve ? solve(stream).value() : "0\n"});
  }
  return samples;
}

Guessed guessed(const std::string& text, const Solve& solve = nullptr) {
  const auto run = [solve](std::string_view input) {
    std::istringstream stream{std::string(input)};
    return solve(stream);
  };
  const guess::Reference reference{run, [](std::string_view /*input*/) { return false; }};
  return guess_input(samples_in(text, solve), solve ? std::optional(reference) : std::nullopt).value();
}

std::vector<std::string> inputs_of(const Guessed& guess) {
  std::vector<Family> families = guess.parts.search_families({0, 7, 1000, 1'000'000'007});
  families.insert(families.end(), guess.parts.families.begin(), guess.parts.families.end());
  std::vector<std::string> inputs;
  for (const Family& family : families) {
    for (std::size_t index = 0; index < 15; ++index) {
      Random random(index);
      testing::error_of<BarrenFamily>([&] { inputs.push_back(family.generate(random, index)); });
    }
  }
  return inputs;
}

TEST(Guess, TakesTheSimplestStructureAndKeepsWhatAllSamplesKeep) {
  for (const auto& [samples, part] : std::vector<std::pair<std::string, std::string>>{
           {"5|30 10 40 10 50", "{array: a, length: n, values: 1..100}"},
           {"4|20 30 50 70&&3|10 40 45", "is: [sorted, distinct]"},
           {"5|2 4 1 5 3", "length: n, is: permutation"},
           {"5 3|9 9 30 8 7|1 5|4 4|2 4", "line: {x: 1..n, y: x..n}"},
           {"5|1 2|3 1|4 3|5 3", "{tree: g, vertices: n}"},
           {"6|1 1 2 2 5", "{parents: p, vertices: n, is: ordered}"},
           {"4 4|1 2 70|3 2 10|3 4 10|4 1 20",
            "{graph: g, vertices: n, edges: m, weights: 1..100, is: [simple, connected"},
           {"3 4|1 2 6|1 3 2|3 2 3|1 3 4", "{graph: g, vertices: n, edges: m, weights: 1..12"},
           {"4 6 3|1 2 1|1 3 3|2 3 2|2 4 6|3 2 8|3 4 1", "{graph: g, vertices: n, edges: m, weights"},
           {"2|3 1 2|6 1 1&&2|5 1 1|100 1 1", "sorted: x"},
           {"3 4|..#S|#..#|E...", "counts: {'#': 1..n*m, 'E': 1, 'S': 1}"},
           {"2 5|10110|00111", "{grid: g, rows: n, columns: m, symbols: '01'"},
           {"4|0 15 20 9|15 0 15 8|20 15 0 7|9 8 7 0", "values: 1..40, is: symmetric, fixed: {diagonal: 0}"},
           {"4|push 10|pop|push 30|top", "format: 'push {x}'"},
           {"10 20|30 7|12 12|0 0", "until: '0 0'"},
           {"10 20|30 7|12 12|9 90&&4 5", "repeat: 1..8"},
           {"2|3|10 30 20|4|50 20 20 90", "line: {n: 1..8}"},
           {"3|70|30 80|80 10 10", "{array: a, length: i,"},
           {"2|2 50 70|3 10 90 10", "a: {length: m,"},
           {"3|ann 1.50|robert 2.25|cy 0.75", "0.75..4.50"},
           {"09:30 17:05&&11:00 12:45", "digits: 2}}, format: '{x}:{y} {z}:{w}'"},
           {"4|12:a|13:b|12:b|19:a", "format: '{x}:{c}'"},
           {"abacaba|3&&banana|6", "line: {x: 1..len(s)}"},
           {"2|#1|5 50|#2|7 20", "text: '#{i}'"},
       }) {
    const Guessed guess = guessed(samples);
    EXPECT_THAT(guess.guess.description, HasSubstr(part)) << samples;
    const std::vector<std::string> inputs = inputs_of(guess);
    EXPECT_GE(inputs.size(), 45) << samples;
    for (const std::string& input : inputs)
      ASSERT_EQ(objection_of(guess.parts.validate, input), std::nullopt) << input;
  }
}

TEST(Guess, GoesToTwiceTheSamplesAndDownToOneButToZeroOnlyAfterThem) {
  for (const auto& [samples, low, high, has_zero] :
       std::vector<std::tuple<std::string, int, int, bool>>{{"4|30 17 30 22", 1, 60, false},
                                                            {"4|30 0 30 22", 0, 60, true},
                                                            {"4|30 -7 30 22", -14, 60, false},
                                                            {"4|1000 17 30 17", 1, 1000, false}}) {
    const Guessed guess = guessed(samples);
    std::set<int> values;
    for (const std::string& input : inputs_of(guess)) {
      EXPECT_LE(std::stoi(input), 8);
      for (const std::string_view word : split_words(std::string_view(input).substr(2)))
        values.insert(std::stoi(std::string(word)));
    }
    EXPECT_THAT(values, ::testing::Each(::testing::AllOf(::testing::Ge(low), ::testing::Le(high))))
        << samples;
    EXPECT_TRUE(values.contains(1));
    EXPECT_EQ(values.contains(0), has_zero) << samples;
  }
}

// Reads two numbers, and then as many values as one of them says.
Solve summing(bool counts_by_the_first, int least_count = 1) {
  return [=](std::istream& input) -> std::optional<std::string> {
    int first = 0, second = 0, sum = 0;
    input >> first >> second;
    const int count = counts_by_the_first ? first : second;
    if (count < least_count) return std::nullopt;
    for (int at = 0, value = 0; at < std::min(count, 99) && input >> value; ++at)
      sum += std::abs(value % 1000);
    return std::to_string(sum) + "\n";
  };
}

TEST(Guess, LetsTheReferenceChooseAmongStructuresThatFit) {
  EXPECT_THAT(guessed("5 5|30 10 30 20 40", summing(true)).guess.description,
              HasSubstr("line: {n: 1..10, x:"));
  EXPECT_THAT(guessed("5 5|30 10 30 20 40", summing(false)).guess.description,
              HasSubstr("line: {x: 1..10, n:"));
}

TEST(Guess, EndsARangeWhereTheReferenceStartsToFail) {
  const Guessed guess = guessed("5 50|30 10 30 20 40", summing(true, 3));
  EXPECT_THAT(guess.guess.description, HasSubstr("n: 3..10"));
  EXPECT_THROW(guess.guess.answer("1 50\n30\n"), DoubtedInput);
  EXPECT_EQ(guess.guess.answer("3 50\n1 2 3\n"), "6\n");
  EXPECT_FALSE(guess.guess.is_believed({"4 50\n1 2 3\n", "6\n"}));
}

TEST(Guess, DoubtsAnswersOfAnotherForm) {
  const Guessed guess = guessed("50", [](std::istream& input) {
    std::string word;
    input >> word;
    return word == "1"   ? ""
           : word == "2" ? "nan\n"
           : word == "3" ? "1000000000\n"
           : word == "4" ? "-7\n"
                         : word + "\n";
  });
  for (const char* input : {"1\n", "2\n", "3\n", "4\n"})
    EXPECT_THROW(guess.guess.answer(input), DoubtedInput) << input;
  EXPECT_EQ(guess.guess.answer("99\n"), "99\n");
}

TEST(Guess, CallsASizeOfOneExtremeUnlessASampleHasIt) {
  EXPECT_TRUE(guessed("3|30 10 30").guess.is_extreme("1\n10\n"));
  EXPECT_FALSE(guessed("3|30 10 30").guess.is_extreme("2\n1 1\n"));
  EXPECT_FALSE(guessed("3|30 10 30&&1|20").guess.is_extreme("1\n10\n"));
}

TEST(Guess, IsTheSameHoweverTheSamplesWereSaved) {
  const std::string clean = guessed("3 9|30 10 30|7 5").guess.description;
  for (const char* saved : {"\xef\xbb\xbf"
                            "3 9\r|30 10 30\r|7 5\r",
                            "3  9 |30\t10 30 |7 5||"})
    EXPECT_EQ(guessed(saved).guess.description, clean) << saved;
}

TEST(Guess, FindsNothingForWhatTheNotationCannotSay) {
  for (const char* input : {"", "[5,4,-1,7,8]\n", "\xec\x95\x88\xeb\x85\x95 \xed\x95\x98\n"})
    EXPECT_FALSE(guess_input({{input, "1\n"}}, std::nullopt).has_value()) << input;
}

}  // namespace
}  // namespace kaktus
