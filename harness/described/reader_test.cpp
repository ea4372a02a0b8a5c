#include <gmock/gmock.h>

#include "harness/described/testing.hpp"

namespace kaktus {
namespace {

using namespace testing;

ProblemParts parts_named(const std::string& name) {
  return described_parts(descriptions.contains(name) ? description(descriptions.at(name))
                                                     : example_description(name));
}

TEST(Reader, NamesTheLineAndTheRule) {
  for (const auto& [name, input, rule] : std::vector<std::array<std::string, 3>>{
           {"max-subarray", "", "line 1: expected n, but the input ends"},
           {"max-subarray", "1\n5", "line 2: the last line must end with a newline"},
           {"max-subarray", "1\r\n5\r\n", "line 1: a line must end with \\n alone"},
           {"max-subarray",
            "\xef\xbb\xbf"
            "1\n5\n",
            "line 1: a byte-order mark"},
           {"max-subarray", "1\n5 \n", "line 2: a line must not start or end with a space"},
           {"max-subarray", "2\n5  5\n", "line 2: single spaces"},
           {"max-subarray", "1\n\n5\n", "line 2: expected a, found a blank line"},
           {"max-subarray", "1\n5\n\n", "line 3: expected the end of the input"},
           {"max-subarray", "01\n5\n", "line 1: n must be written as 1"},
           {"max-subarray", "1\n-0\n", "line 2: a must be written as 0"},
           {"max-subarray", "1\n+5\n", "line 2: a must be a whole number"},
           {"max-subarray", "0\n\n", "line 1: n must be a whole number from 1 to 200000"},
           {"max-subarray", "3\n1 2\n", "line 2: this line of a must have a length of 3, not 2"},
           {"max-subarray", "1\n1 2\n", "line 2: expected the end of the line"},
           {"two_numbers", "1 9223372036854775808\n", "line 1: b must be a whole number from 1 to"},
           {"two_strings", "ab\n011\n", "line 2: the length of t must be from 1 to 2, not 3"},
           {"queries", "2 1\n2 1\n0\n1 1\n", "line 2: a must be in order"},
           {"permutations", "2\n1 2\n1\n1\n", "line 4: q must have distinct values"},
           {"flood", "3 1\nS\nS\nD\n", "line 3: map must have exactly 1 of \"S\", not 2"},
           {"flood", "1 2\nSd\n", "line 2: map may hold only"},
           {"shortest-path", "2 1\n1 3 1\n", "line 2: a vertex of roads must be a whole number from 1 to 2"},
           {"shortest-path", "2 1\n1 1 1\n", "line 2: an edge of roads must not join a vertex to itself"},
           {"shortest-path", "2 2\n1 2 1\n2 1 1\n", "line 3: roads must not have the same edge twice"},
           {"shortest-path", "4 3\n1 2 1\n2 3 1\n3 1 1\n", "line 4: roads must be connected"},
           {"shortest-path", "2 1\n1 2 1\n2 2\n", "line 3: s != t must hold"},
           {"tree", "3 0\n1 1 1\n0 1 0\n1 0 0\n", "line 4: t must have no cycle"},
           {"dag", "9 3\n1 5\n5 9\n9 1\n", "line 4: g must have no cycle"},
           {"nested", "1\nab\n3\n1 2 50\n1 2 50\n1 2 7\n", "line 6: the sum of x must be at most 100"},
       })
    EXPECT_THAT(rule_broken(parts_named(name), input), ::testing::StartsWith(rule));
}

TEST(Reader, SpendsNothingOnSizesThatAreOnlyClaimed) {
  const ProblemParts parts = described_parts(description(R"(
- line: {n: 1..1e18, k: 0..1e18}
- {graph: g, vertices: n, edges: 1, is: [directed, acyclic]}
- repeat: k
  each: [{matrix: a, rows: 0, columns: n, values: 0..1}])"));
  EXPECT_EQ(rule_broken(parts, "1000000000000000000 1\n7 999999999999999999\n"), "");
  EXPECT_THAT(rule_broken(parts, "2 1000000000000000000\n1 2\n"), ::testing::HasSubstr("blocks are empty"));
}

TEST(Reader, TidiesWhatPeopleType) {
  EXPECT_EQ(parts_named("flood").tidy("\xef\xbb\xbf 02\t2 \r\n\r\nS .\r\n*D"), "2 2\nS.\n*D\n");
  EXPECT_EQ(parts_named("distinct").tidy("1 5\n3"), "1 5\n3\n\n");
  EXPECT_THAT(error_of<InvalidInput>([] { parts_named("flood").tidy("1 2\r\n\r\nSS"); }),
              ::testing::StartsWith("line 3: "));
}

TEST(ExportedValidator, BuildsAloneAndAgreesWithValidate) {
  const Yaml input = description(R"(
- line: {n: 2..9, m: 0..n*(n-1)/2, x: -2^63..2^63-1}
- {graph: g, vertices: n, edges: m, is: [simple, connected], weights: 1..9}
- {string: s, length: 1..5, symbols: "a?\"\\", counts: {a: 1..2}}
- repeat: 2
  sums: {k: 5}
  each:
    - line: {k: 0..4}
    - require: k != n
    - {array: p, length: k, is: permutation})");
  const ProblemParts parts = described_parts(input);
  const Scratch scratch;
  scratch.write("validator.cpp", described_validator_source(input));
  const Ran built =
      scratch.shell("g++ -std=c++17 -Wall -Wextra -pedantic -Werror validator.cpp -o validator");
  ASSERT_EQ(built.exit_code, 0) << built.err;
  std::string expected;
  for (std::size_t index = 0; index < 300; ++index) {
    Random random(index);
    const std::string valid = drawn(parts, "random", index);
    const std::string text = index % 5 == 0 ? valid : damaged(valid, random);
    scratch.write(std::to_string(index), text);
    const std::string rule = rule_broken(parts, text);
    expected += rule.empty() ? "42\n" : rule + "\n43\n";
  }
  EXPECT_EQ(scratch.shell("for input in {0..299}; do ./validator <$input; echo $? >&2; done").err, expected);
}

}  // namespace
}  // namespace kaktus
