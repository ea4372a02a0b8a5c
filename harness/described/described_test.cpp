#include "harness/described/described.hpp"

#include <gmock/gmock.h>

#include "generators/flood/problem.hpp"
#include "harness/described/testing.hpp"
#include "harness/stress/inputs.hpp"

namespace kaktus {
namespace {

using namespace testing;

class EveryDescription : public ::testing::TestWithParam<std::pair<const std::string, std::string>> {
 protected:
  ProblemParts parts_ = described_parts(description(GetParam().second));
};
INSTANTIATE_TEST_SUITE_P(Described, EveryDescription, ::testing::ValuesIn(descriptions),
                         [](const auto& row) { return row.param.first; });
INSTANTIATE_TEST_SUITE_P(Richer, EveryDescription, ::testing::ValuesIn(richer_descriptions),
                         [](const auto& row) { return row.param.first; });

TEST_P(EveryDescription, ListsItsTiniestInputsOnceEach) {
  const Family tiniest = parts_.search_families({}).front();
  std::set<std::string> inputs;
  for (std::size_t index = 0; index < 10; ++index) {
    Random random(index);
    const std::string input = tiniest.generate(random, index);
    ASSERT_EQ(rule_broken(parts_, input), "") << input;
    inputs.insert(input);
  }
  EXPECT_EQ(inputs.size(), 10);
}

TEST_P(EveryDescription, GeneratesAndMutatesValidInputsThatAreTidyAlready) {
  std::vector<Family> families = parts_.search_families({3, 40, INT64_MAX - 1, INT64_MAX});
  families.insert(families.end(), parts_.families.begin(), parts_.families.end());
  for (const Family& family : families) {
    for (std::size_t index = 0; index < (family.small ? 150 : 12); ++index) {
      Random random(index);
      const std::string input = family.generate(random, index);
      ASSERT_EQ(rule_broken(parts_, input), "") << family.name << "\n" << input;
      ASSERT_EQ(parts_.tidy(input), input);
      ASSERT_EQ(rule_broken(parts_, parts_.mutate(input, random)), "") << input;
    }
  }
}

TEST_P(EveryDescription, HasVariedTinyInputsThatMutationChanges) {
  std::set<std::string> inputs;
  int changed = 0;
  for (std::size_t index = 0; index < 100; ++index) {
    Random random(index);
    const std::string input = drawn(parts_, "tiny", index);
    inputs.insert(input);
    changed += parts_.mutate(input, random) != input;
  }
  EXPECT_GE(inputs.size(), GetParam().first == "never_small" ? 2 : 40);
  EXPECT_GE(changed, 90);
}

TEST_P(EveryDescription, ShrinksByValidStepsToAFewValues) {
  for (std::size_t index = 0; index < 6; ++index) {
    std::string input = drawn(parts_, index < 2 ? "largest" : "small", index);
    const Steps first = parts_.shrinker->steps(input);
    for (std::size_t step = 0; step < first.count; step += 1 + first.count / 60)
      ASSERT_EQ(rule_broken(parts_, first.make(step).value_or(input)), "") << input;
    for (std::string before; before != input;) {
      before = input;
      const Steps steps = parts_.shrinker->steps(before);
      for (std::size_t step = 0; step < steps.count && input == before; ++step) {
        const std::string next = steps.make(step).value_or(before);
        if (parts_.shrinker->size(next) < parts_.shrinker->size(before)) input = next;
      }
    }
    EXPECT_LE(split_words(input).size(), GetParam().first == "never_small" ? 33 : 13) << input;
  }
}

TEST_P(EveryDescription, TakesNothingButExactFormsFromDamagedInputs) {
  for (std::size_t index = 0; index < 300; ++index) {
    Random random(index);
    const std::string input = damaged(drawn(parts_, "tiny", index), random);
    std::string tidied;
    const std::string refusal = error_of<InvalidInput>([&] { tidied = parts_.tidy(input); });
    const std::string rule = rule_broken(parts_, input);
    ASSERT_EQ(rule.empty(), refusal.empty() && tidied == input) << input;
    ASSERT_TRUE(rule.empty() || rule.starts_with("line ")) << rule;
    ASSERT_TRUE(!refusal.empty() || rule_broken(parts_, tidied).empty()) << input;
  }
}

TEST(Mutation, GrowsGraphsAndNoTableOutOfAllProportion) {
  const ProblemParts parts = described_parts(description(R"(
- line: {n: 1..9, rows: 0..1}
- {tree: t, vertices: n}
- {matrix: a, rows: rows, columns: 1e12, values: 0..1})"));
  Random random(1);
  std::set<std::string> inputs;
  for (int count = 0; count < 50; ++count) inputs.insert(parts.mutate("1 0\n", random));
  EXPECT_THAT(inputs, ::testing::Contains("2 0\n1 2\n"));
}

TEST(DescribedFlood, AcceptsAndTidiesAsTheBuiltInOneDoes) {
  const ProblemParts described = described_parts(example_description("flood"));
  const ProblemParts built_in = flood_problem::parts();
  const auto tidied = [](const ProblemParts& parts, const std::string& input) {
    std::string text = "refused";
    error_of<InvalidInput>([&] { text = parts.tidy(input); });
    return text;
  };
  int refused = 0;
  for (std::size_t index = 0; index < 3000; ++index) {
    Random random(index);
    const ProblemParts& maker = index % 2 == 0 ? described : built_in;
    const std::string input = drawn(maker, index % 100 < 2 ? "largest" : "tiny", index);
    for (const std::string& valid : {input, maker.mutate(input, random)})
      ASSERT_EQ(rule_broken(described, valid) + rule_broken(built_in, valid), "") << valid;
    const std::string other = damaged(input, random);
    ASSERT_EQ(rule_broken(described, other).empty(), rule_broken(built_in, other).empty()) << other;
    ASSERT_EQ(tidied(described, other), tidied(built_in, other)) << other;
    refused += !rule_broken(described, other).empty();
  }
  EXPECT_THAT(refused, ::testing::AllOf(::testing::Gt(2000), ::testing::Lt(2950)));
}

TEST(DescribedFlood, ExposesMostKnownFaultsEarly) {
  const ProblemParts built_in = flood_problem::parts();
  Problem problem{.parts = described_parts(example_description("flood"))};
  problem.parts.solve = built_in.solve;
  std::vector<KnownFault> hidden = built_in.faults;
  InputStream stream(problem, {}, 1);
  for (int count = 0; count < 500; ++count) {
    const CaseData data = stream.next().data;
    std::erase_if(hidden, [&](const KnownFault& fault) {
      return fault.model(data.input, 0) != Behaviour{.output = data.answer};
    });
  }
  EXPECT_LE(hidden.size(), 3);
}

}  // namespace
}  // namespace kaktus
