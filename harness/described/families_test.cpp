#include <gmock/gmock.h>

#include "harness/described/testing.hpp"

namespace kaktus {
namespace {

using namespace testing;
using ::testing::StartsWith;

std::string names_of(const ProblemParts& parts) {
  std::vector<std::string> names;
  for (const Family& family : parts.families) names.push_back(family.name + (family.small ? "*" : ""));
  return join(names, " ");
}

std::vector<std::int64_t> numbers_in(const std::string& input) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : split_words(input)) numbers.push_back(std::stoll(std::string(word)));
  return numbers;
}

TEST(Families, AreOfferedWhereTheyApply) {
  EXPECT_EQ(names_of(described_parts(example_description("flood"))),
            "tiny* small* random largest sparse full winding R-min R-max C-min C-max extremes patterns");
  EXPECT_EQ(names_of(described_parts(example_description("max-subarray"))),
            "tiny* small* random largest equal sorted reversed n-min n-max a-min a-max extremes patterns "
            "anti-quicksort anti-hash divisors");
  EXPECT_EQ(names_of(described_parts(description("- {tree: t, vertices: 5}"))),
            "tiny* small* random largest path star extremes patterns deep");
}

TEST(Families, ReachTheEndsThatLaterLinesLeave) {
  const ProblemParts graph = described_parts(description(descriptions.at("edges_first")));
  EXPECT_THAT(drawn(graph, "largest", 0), StartsWith("150 151\n"));
  EXPECT_THAT(drawn(graph, "n-min", 0), StartsWith("1 2\n"));
  EXPECT_THAT(drawn(graph, "dense", 0), StartsWith("150 18\n"));
  const ProblemParts cases = described_parts(description(descriptions.at("cases")));
  EXPECT_THAT(drawn(cases, "T-max", 0), StartsWith("20\n3 "));
  EXPECT_THAT(drawn(cases, "largest", 1), StartsWith("1\n50 80\n"));
  EXPECT_THAT(drawn(cases, "n-max", 0), StartsWith("1\n50 "));
  EXPECT_THAT(drawn(described_parts(description(descriptions.at("matrix"))), "largest", 0),
              StartsWith("14 14 4\n"));
}

TEST(Families, HaveTheirShapes) {
  const ProblemParts array = described_parts(description("- {array: a, length: 50, values: -99..99}"));
  EXPECT_TRUE(std::ranges::is_sorted(numbers_in(drawn(array, "sorted", 0))));
  EXPECT_TRUE(std::ranges::is_sorted(numbers_in(drawn(array, "reversed", 0)), std::greater()));
  const auto equal = numbers_in(drawn(array, "equal", 0));
  EXPECT_THAT(equal, ::testing::Each(equal.front()));
  EXPECT_THAT(numbers_in(drawn(array, "a-min", 0)), ::testing::Each(-99));
  const ProblemParts tree = described_parts(description("- {tree: t, vertices: 50}"));
  for (const auto& [family, greatest_degree] : {std::pair("path", 2), std::pair("star", 49)}) {
    std::vector<int> degrees(51);
    for (const std::int64_t vertex : numbers_in(drawn(tree, family, 0))) ++degrees.at(vertex);
    EXPECT_EQ(std::ranges::max(degrees), greatest_degree);
  }
}

TEST(Families, KeepSmallInputsWithinReachOfABruteForce) {
  const ProblemParts parts = described_parts(
      description("- line: {n: 1..1e9, k: 1..1e18}\n- {array: a, length: n, values: 1..1e9}"));
  for (std::size_t index = 0; index < 300; ++index) {
    EXPECT_LE(numbers_in(drawn(parts, "tiny", index))[0], 8);
    EXPECT_LE(numbers_in(drawn(parts, "small", index))[0], 20);
    EXPECT_LE(numbers_in(drawn(parts, "small", index))[1], 41);
  }
}

TEST(SearchFamilies, GoThroughEveryTinyInputFromTheTiniest) {
  const ProblemParts parts =
      described_parts(description("- line: {n: 1..2}\n- {array: a, length: n, values: -1..1, is: sorted}"));
  Random random(1);
  std::string all;
  const Family tiniest = parts.search_families({}).front();
  for (std::size_t index = 0; index < 9; ++index)
    all += replace_all(tiniest.generate(random, index).substr(2), "\n", ",");
  EXPECT_EQ(all, "0,1,-1,0 0,0 1,-1 0,1 1,-1 1,-1 -1,");
}

TEST(SearchFamilies, TryConstantsAndTheirNeighboursWithinTheBounds) {
  const ProblemParts parts = described_parts(
      description("- line: {n: 1..1000, k: 1..1e9}\n- {array: a, length: n, values: 1..1e6}"));
  std::map<std::string, std::set<std::int64_t>> sizes, singles, values;
  for (const Family& family : parts.search_families({640, 123456, 2'000'000'000})) {
    for (std::size_t index = 0; index < 200; ++index) {
      Random random(index);
      const std::vector<std::int64_t> numbers = numbers_in(family.generate(random, index));
      sizes[family.name].insert(numbers[0]);
      singles[family.name].insert(numbers[1]);
      values[family.name].insert(numbers[2]);
    }
  }
  EXPECT_THAT(values["constants"], ::testing::IsSupersetOf({123455, 123456, 123457}));
  EXPECT_THAT(singles["constants"], ::testing::Each(::testing::Le(41)));
  EXPECT_THAT(singles["large-constants"], ::testing::IsSupersetOf({123455, 123456, 123457}));
  EXPECT_THAT(sizes["large-constants"], ::testing::IsSupersetOf({639, 640, 641}));
}

TEST(SearchFamilies, RepeatWholeBlocks) {
  const ProblemParts parts = described_parts(
      description("- line: {n: 1..99}\n- {repeat: n, each: [{string: s, length: 5..9, symbols: 'a-z'}]}"));
  const Family copies = parts.search_families({}).back();
  std::ptrdiff_t most = 0;
  for (std::size_t index = 0; index < 20; ++index) {
    Random random(index);
    const std::vector<std::string> words = words_of(copies.generate(random, index));
    most = std::max(most, std::ranges::count(words, words.back()));
  }
  EXPECT_GE(most, 3);
}

TEST(Families, StopAtTheLimitOfSize) {
  const ProblemParts parts = described_parts(
      description("- line: {R: 1..1e18, C: 1..1e18}\n- {grid: g, rows: R, columns: C, symbols: '.'}"));
  EXPECT_THAT(drawn(parts, "largest", 0), StartsWith("2236 2236\n"));
}

TEST(Families, MakeLargeInputs) {
  for (const char* text :
       {"- {array: a, length: 10^6, values: 1..10^6+5, is: distinct}", "- {tree: t, vertices: 2e5}",
        "- {graph: g, vertices: 600, edges: 600*599/2, is: simple}"}) {
    const ProblemParts parts = described_parts(description(text));
    EXPECT_EQ(rule_broken(parts, drawn(parts, "random", 0)), "");
  }
}

// A change here changes the test sets that users have generated.
TEST(Families, GiveTheSameBytesEverywhere) {
  std::map<bool, std::string> all;
  for (const auto& [name, text] : descriptions) {
    const ProblemParts parts = described_parts(description(text));
    for (const Family& family : parts.families) all[family.usual_count > 0] += drawn(parts, family.name, 1);
  }
  EXPECT_EQ(derive_seed(0, all[false], 0), 4417175922116607U);
  EXPECT_EQ(derive_seed(0, all[true], 0), 8511590662764544U);
}

}  // namespace
}  // namespace kaktus
