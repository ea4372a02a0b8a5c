#include <gmock/gmock.h>

#include "harness/described/testing.hpp"

namespace kaktus {
namespace {

using namespace testing;
using ::testing::HasSubstr;

TEST(Notation, ReadsBoundsAsPeopleWriteThem) {
  for (const auto& [text, value] :
       std::map<std::string, std::string>{{"10^5", "100000"},
                                          {"2e5", "200000"},
                                          {"2.5E3", "2500"},
                                          {"2 * 10**5", "200000"},
                                          {"2×10^3", "2000"},
                                          {"1_000", "1000"},
                                          {"1.5*10^2", "150"},
                                          {"-n % 5 + abs(2-n) * gcd(n+1, 12)", "23"},
                                          {"(n > 1 and n < 5 or 0 < n <= 7) + 1", "2"},
                                          {"-10^2", "-100"},
                                          {"2^3^2", "512"},
                                          {"n-1-1", "5"},
                                          {"n*(n-1)/2", "21"},
                                          {"min(n, 9, 1+max(2,3))", "4"},
                                          {"2^63-1", "9223372036854775807"},
                                          {"-2^63", "-9223372036854775808"}}) {
    const ProblemParts parts =
        described_parts(description("- line:\n    n: 7..7\n    x: " + text + " .. " + text));
    EXPECT_EQ(drawn(parts, "tiny", 0), "7 " + value + "\n") << text;
  }
}

struct Mistake {
  std::string parts;
  int line;
  std::string words;
};

TEST(Notation, NamesTheLineAndTheCureOfAMistake) {
  const std::string n = "- line: {n: 1..9}\n";
  for (const auto& [parts, line, words] : std::vector<Mistake>{
           {"", 1, "expected a list"},
           {"- n: 1..9", 2, "- line: {n: 1..100}"},
           {"- line: n m", 2, "each number with its range"},
           {"- line: {n: 1-9}", 2, "two dots"},
           {"- line: {n: [1, 9]}", 2, "no brackets"},
           {"- line: {n: 9..1}", 2, "lower end comes first"},
           {"- line: {n:1..9}", 2, "a space after each colon"},
           {"- line: {n: 1..100,000}", 2, "no commas"},
           {"- line: {n: 1..min(3, 4)}", 2, "put quotes around"},
           {"- line: {n: 0..1.5}", 2, "not a whole number"},
           {"- line: {n: 1..2^63}", 2, "64 bits"},
           {"- line: {n: 1..10^99/10^98}", 2, "64 bits"},
           {"- line: {n: 1..1e18, m: 1..n*n/n}", 2, "64 bits"},
           {"- line: {n: 0..9, m: 1..9/n}", 2, "divide by zero"},
           {"- line: {n: 1..9, m: 1..2n}", 2, "2*n"},
           {"- line: {m: 1..n, n: 1..9}", 2, "require"},
           {n + "- line: {k: 1..N}", 3, "those are: n"},
           {n + n, 3, "is taken"},
           {n + "  array: a", 3, "put \"- \" before it"},
           {n + "- array: a\n  lenght: n", 4, "the keys of array are: length"},
           {n + "- {tree: t, nodes: n}\n- {repeat: n, each: [{tree: u, size: n}]}", 4, ":3: nodes: unknown"},
           {n + "- {array: a, values: 1..2}", 3, "\"length\" is missing"},
           {n + "- {array: a, length: n, values: 1..2, is: unique}", 3, "distinct"},
           {n + "- grid: g\n  symbols: .X #", 4, "in quotes"},
           {n + "- grid: g\n  symbols: *.", 4, "put quotes"},
           {n + "- {string: s, length: n, symbols: 'ab', counts: {c: 1}}", 3, "not one of the symbols"},
           {n + "- require: n", 3, "needs a comparison"},
           {n + "- require: n < 5 or n", 3, "needs a comparison"},
           {n + "- line: {m: 1..n<5}", 3, "where a number should stand"},
           {n + "- require: 9 % (n-1) == 0", 3, "divide by zero"},
           {n + "- require: n % 2 == 0 and n % 4 == 1", 3, "no input can meet"},
           {"- line: {x: 0.0..1.0, n: 1..x}", 2, "not a whole number"},
           {"- line: {x: {range: 0..0.25, decimals: 1}}", 2, "more than 1 decimals"},
           {"- line: {x: {range: 0..9, places: 1}}", 2, "the keys here are: range"},
           {"- line: {w: [add, add]}", 2, "there twice"},
           {"- line: {a: 1..2, b: 1..2}\n  format: '{b}:{a}'", 3, "{b} must be an earlier number"},
           {"- line: {a: 1..2, b: 1..2}\n  format: '{a}:'", 3, "lacks {b}"},
           {"- text: Case #1", 2, "in quotes"},
           {"- line: {n: [2, 4, 8]}\n- {array: a, length: n, values: 1..9}", 3, "A number needs a range"},
           {"- line: {t: [1, 2, 3]}\n- require: t + 1 == 2", 3, "A number needs a range"},
           {"- line: {op: [add, sub]}\n- require: op == mul", 3, "none of: add sub"},
           {n + "- {repeat: n, until: '0', each: [line: {x: 1..2}]}", 3, "range of counts"},
           {n + "- {repeat: n, distinct: n, each: [line: {x: 1..2}]}", 3, "of this block"},
           {n + "- {repeat: n+2, distinct: x, each: [line: {x: 1..2}]}", 3, "different blocks"},
           {"- {repeat: 1..5, each: [line: {x: 1..2}]}\n- line: {y: 1..2}", 2,
            "expected y, but the input ends"},
           {n + "- {grid: g, rows: n, columns: n, symbols: '.#', fixed: {edge: '#'}}", 3, "border"},
           {n + "- {array: a, length: n, values: 1..5, some: value > 5}", 2, "at least one value with"},
           {n + "- {parents: p, vertices: n, root: 1}", 3, "less than the first vertex"},
           {n + "- promise: a path exists", 3, "\"never\""},
           {n + "- repeat: n\n  each: [line: {x: 1..2}]\n- line: {y: 1..x}", 5, "uses x"},
           {n + "- line: {m: 10..n+1, k: 1..n}\n- require: k+n < 10", 4, "no input can meet"},
           {n + "- {array: a, length: n+2, values: 1..2, is: distinct}", 3, "distinct values"},
           {n + "- {grid: g, rows: n, columns: 1, symbols: '.S', counts: {S: 10}}", 3, "room for"},
           {n + "- {graph: g, vertices: n, edges: 37, is: simple}", 3, "pairs of vertices"},
           {n + "- {graph: g, vertices: n+5, edges: 4, is: connected}", 3, "to connect"},
           {n + "- repeat: n+1\n  each: [line: {x: 5..9}]\n  sums: {x: 9}", 5, "a greater sum"},
           {"- line: {x: 1..1e18, y: x..1e18}\n- require: y < x", 3, "no input"},
           {"- {array: a, length: 1e7, values: 1..2}", 2, "limit of 5000000 values"},
       }) {
    const std::string error = error_of<UsageError>([text = parts] { described_parts(description(text)); });
    EXPECT_THAT(error, HasSubstr("p.yaml:" + std::to_string(line) + ": ")) << parts;
    EXPECT_THAT(error, HasSubstr(words)) << parts;
  }
}

TEST(Notation, TheManualsDescriptionsLoad) {
  const std::string manual = read_file(source_root() / "docs/describing-input.md", mib);
  const std::string opening = "```yaml\ninput:\n";
  int examples = 0;
  for (std::size_t at = 0; (at = manual.find(opening, at)) != std::string::npos; ++examples) {
    at += opening.size();
    const ProblemParts parts = described_parts(description(manual.substr(at, manual.find("```", at) - at)));
    EXPECT_EQ(rule_broken(parts, drawn(parts, "tiny", 0)), "");
  }
  EXPECT_GE(examples, 3);
}

}  // namespace
}  // namespace kaktus
