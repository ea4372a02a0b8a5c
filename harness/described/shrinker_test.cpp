#include <sstream>

#include <gmock/gmock.h>

#include "harness/described/testing.hpp"
#include "harness/stress/inputs.hpp"
#include "harness/stress/shrink.hpp"

namespace kaktus {
namespace {

using namespace testing;
using Solution = std::function<std::int64_t(const std::string& input)>;

std::string shrunk(const Problem& problem, const std::string& input, const Shrinking::Fails& fails) {
  Shrinking shrinking(problem, input, fails, {.runs = 5000});
  shrinking.descend();
  shrinking.start_again(1);
  return shrinking.trail().back();
}

// Only from the first hundred inputs, which are small.
std::string counterexample(const std::string& example, const Solution& right, const Solution& wrong,
                           std::uint64_t seed) {
  Problem problem{.parts = described_parts(example_description(example))};
  problem.parts.solve = [&](std::string_view input) { return std::to_string(right(std::string(input))); };
  const auto fails = [&](const std::string& input) { return right(input) != wrong(input); };
  InputStream stream(problem, {}, seed);
  for (int count = 0; count < 100; ++count) {
    if (const std::string input = stream.next().data.input; fails(input))
      return shrunk(problem, input, fails);
  }
  return "not found";
}

template <typename Sum>
Solution kadane(std::int64_t best_at_first) {
  return [=](const std::string& input) {
    std::istringstream words(input.substr(input.find('\n')));
    std::int64_t best = best_at_first;
    Sum sum = 0;
    for (std::int64_t value = 0; words >> value;) {
      sum = static_cast<Sum>(std::max<Sum>(sum, 0) + value);
      best = std::max<std::int64_t>(best, sum);
    }
    return best;
  };
}

Solution dijkstra(bool keeps_first_distance) {
  return [=](const std::string& input) {
    std::istringstream words(input);
    int vertices = 0, edges = 0, source = 0, target = 0;
    words >> vertices >> edges;
    std::map<int, std::map<int, std::int64_t>> roads;
    for (int from = 0, to = 0, length = 0; edges-- > 0 && words >> from >> to >> length;)
      roads[from][to] = roads[to][from] = length;
    words >> source >> target;
    std::map<int, std::int64_t> distance{{source, 0}};
    for (std::set<std::pair<std::int64_t, int>> queue{{0, source}}; !queue.empty();) {
      const auto [so_far, vertex] = queue.extract(queue.begin()).value();
      for (const auto& [next, length] : roads[vertex]) {
        if (distance.contains(next) && (keeps_first_distance || distance[next] <= so_far + length)) continue;
        queue.emplace(distance[next] = so_far + length, next);
      }
    }
    return distance[target];
  };
}

class Seeds : public ::testing::TestWithParam<std::uint64_t> {};
INSTANTIATE_TEST_SUITE_P(Described, Seeds, ::testing::Values(1, 2, 3));

TEST_P(Seeds, KadaneThatAllowsNoElementsFailsOnOneNegative) {
  EXPECT_EQ(
      counterexample("max-subarray", kadane<std::int64_t>(INT64_MIN), kadane<std::int64_t>(0), GetParam()),
      "1\n-1\n");
}

TEST_P(Seeds, AnOverflowShrinksToThreeNumbersThatJustOverflow) {
  const Solution right = kadane<std::int64_t>(INT64_MIN);
  const std::string input =
      counterexample("max-subarray", right, kadane<std::int32_t>(INT64_MIN), GetParam());
  ASSERT_THAT(input, ::testing::StartsWith("3\n"));
  EXPECT_EQ(right(input), std::int64_t{1} << 31);
}

TEST_P(Seeds, DijkstraThatClosesOnPushFailsOnATriangle) {
  const std::string input = counterexample("shortest-path", dijkstra(false), dijkstra(true), GetParam());
  ASSERT_THAT(input, ::testing::StartsWith("3 3\n"));
  EXPECT_EQ(dijkstra(true)(input), 3) << input;
}

TEST(Shrinker, KeepsParallelArraysAndIndicesTogether) {
  const Problem problem{.parts = described_parts(description(R"(
- line: {n: 1..9, i: 1..n}
- {array: a, length: n, values: 0..9}
- {array: b, length: n, values: 0..9})"))};
  std::set<std::string> steps;
  const Steps made = problem.parts.shrinker->steps("4 3\n1 2 3 4\n5 6 7 8\n");
  for (std::size_t index = 0; index < made.count; ++index) steps.insert(made.make(index).value_or(""));
  EXPECT_THAT(steps,
              ::testing::IsSupersetOf({"3 2\n1 3 4\n5 7 8\n", "2 1\n3 4\n7 8\n", "3 3\n1 2 3\n5 6 7\n"}));
}

TEST(Shrinker, TakesALargeGraphDownInFewRuns) {
  const Problem problem{.parts = described_parts(description(R"(
- line: {n: 2..2000, m: 1..4000}
- {graph: g, vertices: n, edges: m, is: [simple, connected], weights: 1..1e9})"))};
  const std::string input = drawn(problem.parts, "largest", 0);
  EXPECT_LT(problem.parts.shrinker->steps(input).count, 2000);
  Shrinking shrinking(problem, input, [](const std::string& text) { return std::stoi(text) >= 37; },
                      {.runs = 600});
  shrinking.descend();
  EXPECT_THAT(shrinking.trail().back(), ::testing::StartsWith("37 36\n"));
}

}  // namespace
}  // namespace kaktus
