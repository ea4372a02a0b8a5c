#include <gmock/gmock.h>

#include "harness/described/testing.hpp"

namespace kaktus {
namespace {

using namespace testing;

ProblemParts parts_named(const std::string& name) {
  if (richer_descriptions.contains(name)) return described_parts(description(richer_descriptions.at(name)));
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
           {"words_and_decimals", "1 sub 1.00 2\n", "line 1: op must be one of add, -, remove, not \"sub\""},
           {"words_and_decimals", "1 add 1.0 2\n", "line 1: x must be written as 1.00"},
           {"words_and_decimals", "1 add -0.00 2\n", "line 1: x must be written as 0.00"},
           {"words_and_decimals", "1 add 1.25 1.249\n", "line 1: y must be a number from 1.25 to 1000"},
           {"words_and_decimals", "1 add 1.00 2\n", "line 1: op != add or n > 1 must hold"},
           {"words_and_decimals", "1 - 1.00 2\nA\n",
            "line 2: c must have at least one value with value != 'A'"},
           {"records", "1\nann at 09:05\n", "line 2: expected \", at \""},
           {"records", "1\nann, at 9:05\n", "line 2: h must be written as 09"},
           {"records", "2\nann, at 09:05\nann, at 09:06\n", "line 3: no two blocks may have the same name"},
           {"records", "2\nann, at 09:05\nbo, at 09:04\n", "line 3: the blocks must be in order of h*60 + m"},
           {"forms", "3 1\n2 2 1\n", "line 2: r must be a whole number from 2 to 3"},
           {"forms", "3 1\nundo\n", "line 2: at least one block must have query == 2"},
           {"sentinels", "1 0\n#2\n", "line 2: case must be 1, not"},
           {"sentinels", "1 0\n#1\n-1\n\n", "line 5: expected the closing \"0 0\", but the input ends"},
           {"sentinels", "0 0\n", "line 1: the number of blocks must be from 1 to 9"},
           {"to_the_end", "1 1 2 3\n", "line 1: this line of list must have a length of 2, not 1"},
           {"to_the_end", "0 0 0\n", "line 1: (x != 0 or y != 0) and abs(x - y) % 3 != 1 must hold"},
           {"triangle", "2\n1\n1\n", "line 3: this line of row must have a length of 2"},
           {"letters", "2\na a\n", "line 2: s must have distinct values, but repeats a"},
           {"letters", "1\na\n01\n", "line 3: big must not have \"0\" at first"},
           {"letters", "1\na\n122\n", "line 3: big must keep to value != previous"},
           {"parents", "3\n3 1\n", "line 2: an edge of p must lead from a lower vertex"},
           {"parents", "2\n1\n-1\n-1\n", "line 4: q must have exactly one root"},
           {"parents", "3\n1 1\n-1\n2\n1\n", "line 5: q must be connected"},
           {"ordered_edges", "3 2\n1 2 7 0\n1 3 7 0\n", "line 3: g must not have the same weight twice"},
           {"ordered_edges", "3 0\n1 2\n3 2\n", "line 3: no vertex of t may have two parents"},
           {"walled", "3 3\n###\n#S.\n", "line 3: g must not have \".\" at border"},
           {"distances", "2\n0 1\n2 0\n", "line 3: d must be symmetric"},
           {"distances", "1\n1\n", "line 2: d must be 0, not"},
           {"distances", "2\n0 1\n1 0\n0110\n0110\n", "line 5: codes must not have the same row twice"},
           {"conditions", "1 5\n7\n", "line 2: a must have at least one value with value > 20"},
           {"conditions", "1 5\n98\n4\n", "line 3: the sum of b must be 5"},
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
  EXPECT_EQ(parts_named("sentinels").tidy("1  1\r\n#1\r\n07 -1\r\n0 0\r\n\r\n"), "1 1\n#1\n7 -1\n\n0 0\n");
  EXPECT_EQ(parts_named("words_and_decimals").tidy("1 - .5 1.50\nB\n0 1"), "1 - 0.50 1.5\nB\n0.0 1.0\n");
  EXPECT_THAT(error_of<InvalidInput>([] { parts_named("flood").tidy("1 2\r\n\r\nSS"); }),
              ::testing::StartsWith("line 3: "));
}

TEST(Promise, IsCheckedAlikeByKaktusAndByAwk) {
  const Yaml input = description(R"(
- line: {n: 1..9}
- {promise: 'a "way" exists', never: [-1, NO WAY]}
- {promise: it fits, values: -5..2^63-1})");
  const ProblemParts parts = described_parts(input);
  const Scratch scratch;
  scratch.write("promises.awk", described_promises_in_awk(input));
  for (const auto& [answer, is_kept] : std::map<std::string, bool>{{"1\n-5 x\n", true},
                                                                   {"WAY NO -1.5\n", true},
                                                                   {"9223372036854775807\n", true},
                                                                   {"9223372036854775808\n", false},
                                                                   {"-10\n", false},
                                                                   {"3\n-1\r\n", false},
                                                                   {"#1 NO  WAY\n", false}}) {
    EXPECT_EQ(!parts.broken_promise(answer), is_kept) << answer;
    scratch.write("answer", answer);
    EXPECT_EQ(scratch.shell("awk -f promises.awk answer").exit_code, is_kept ? 42 : 43) << answer;
  }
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
    - {array: p, length: k, is: permutation}
- {parents: up, vertices: n, root: 0}
- {matrix: d, rows: 2, columns: 2, values: 0.1..9.9, is: symmetric, fixed: {diagonal: 0}}
- repeat: 1..3
  until: END
  counter: i
  distinct: form
  each:
    - choice: form
      of: [{text: "#{i}"}, {line: {w: [left, right], t: {range: 0..99, digits: 2}}, format: "{w}:{t}"}])");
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
