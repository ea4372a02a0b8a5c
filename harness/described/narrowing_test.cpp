#include <gmock/gmock.h>

#include "harness/described/testing.hpp"

namespace kaktus {
namespace {

using namespace testing;
using ::testing::HasSubstr;

constexpr const char* whole_input = R"(
- line: {n: 2..30, m: 1..60, op: [add, cut, ask]}
- {graph: g, vertices: n, edges: m, weights: 1..99}
- {array: a, length: n, values: 1..50}
- {string: s, length: 1..9, symbols: "abc", counts: {c: 0..2}}
- {choice: q, of: [text: "x", text: "y", text: "z"]})";

ProblemParts narrowed_by(const std::string& where) {
  return described_parts(description(whole_input), Yaml::of_text("{" + where + "}", "where"));
}

TEST(Narrowing, EveryFamilyAndChangeKeepsToTheGroupAndToTheWhole) {
  const ProblemParts whole = described_parts(description(whole_input));
  for (const char* where :
       {"n: 1..5, a: 7..n+7", "g: [path, equal_weights]", "g: [star, 3..4]", "g: tree, a: distinct",
        "g: [simple, connected, distinct_weights]", "a: equal, s: equal", "a: sorted, s: 'ab', len(s): 2..3",
        "op: [ask, add], q: 2..2"}) {
    const ProblemParts parts = narrowed_by(where);
    Random random(1);
    for (const Family& family : parts.families) {
      for (std::size_t index = 0; index < 12; ++index) {
        const std::string input = parts.vary(drawn(parts, family.name, index), random);
        ASSERT_EQ(rule_broken(parts, input) + rule_broken(whole, input), "")
            << where << " " << family.name << "\n"
            << input;
      }
    }
  }
}

TEST(Narrowing, RefusesWhatOnlyTheWholeAllows) {
  const std::string input = "4 3 cut\n1 2 5\n1 3 5\n1 4 6\n2 1 1 9\nabc\nz\n";
  EXPECT_EQ(rule_broken(narrowed_by("g: star, n: 4..4, q: 3..3"), input), "");
  for (const auto& [where, words] :
       std::map<std::string, std::string>{{"n: 1..3", "from 2 to 3"},
                                          {"g: path", "must be a path"},
                                          {"g: equal_weights", "must all be equal"},
                                          {"a: equal", "equal values"},
                                          {"a: distinct", "repeats 1"},
                                          {"s: 'ab'", "only the symbols"},
                                          {"op: add", "one of add"},
                                          {"q: 1..2", "the form of q"}})
    EXPECT_THAT(rule_broken(narrowed_by(where), input), HasSubstr(words)) << where;
}

TEST(Narrowing, AMistakeIsNamed) {
  for (const auto& [where, words] :
       std::map<std::string, std::string>{{"k: 1..3", "no number or part of this name"},
                                          {"n: 40..50", "leaves n no value"},
                                          {"n: 5", "5..5"},
                                          {"g: round", "is not one of"},
                                          {"s: 'x'", "no symbol of s"},
                                          {"s: 1..2", "holds no numbers"},
                                          {"op: sub", "none of"},
                                          {"g: tree, m: 50..60", "no input"}})
    EXPECT_THAT(error_of<UsageError>([&, &where = where] { narrowed_by(where); }), HasSubstr(words)) << where;
}

}  // namespace
}  // namespace kaktus
