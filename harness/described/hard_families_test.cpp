#include <deque>
#include <queue>
#include <sstream>
#include <unordered_set>

#include <gmock/gmock.h>

#include "harness/described/divisors.hpp"
#include "harness/described/testing.hpp"

namespace kaktus {
namespace {

using namespace testing;

std::vector<long> longs_in(const std::string& input) {
  std::istringstream stream(input);
  return {std::istream_iterator<long>(stream), {}};
}

using Roads = std::vector<std::vector<std::pair<long, long>>>;

Roads roads_of(const std::string& family, std::size_t index) {
  const std::vector<long> numbers =
      longs_in(drawn(described_parts(description(
                         "- line: {n: 2..2000, m: 1..4000}\n"
                         "- {graph: g, vertices: n, edges: m, weights: 1..1e9, is: [simple, connected]}")),
                     family, index));
  Roads roads(numbers[0] + 1);
  for (std::size_t at = 2; at < numbers.size(); at += 3) {
    roads[numbers[at]].emplace_back(numbers[at + 1], numbers[at + 2]);
    roads[numbers[at + 1]].emplace_back(numbers[at], numbers[at + 2]);
  }
  return roads;
}

// Scans a vertex's edges for each entry that `take` gives.
template <typename Queue, typename Take>
long edges_scanned(const Roads& roads, Queue queue, Take take, bool queues_once) {
  std::vector<long> distance(roads.size(), INT64_MAX);
  std::vector<bool> is_queued(roads.size());
  long scanned = distance[1] = 0;
  for (queue.emplace(0, 1); !queue.empty();) {
    const long from = take(queue);
    queue.pop();
    is_queued[from] = false;
    for (const auto& [to, weight] : roads[from]) {
      ++scanned;
      if (distance[from] + weight >= distance[to]) continue;
      distance[to] = distance[from] + weight;
      if (!queues_once || !is_queued[to]) queue.emplace(-distance[to], to);
      is_queued[to] = true;
    }
  }
  return scanned;
}

TEST(HardFamilies, DefeatBellmanFordWithAQueueAndDijkstraWithStaleEntries) {
  const auto with_a_queue = [](const Roads& roads) {
    return edges_scanned(
        roads, std::queue<std::pair<long, long>>(), [](auto& queue) { return queue.front().second; }, true);
  };
  const auto with_stale_entries = [](const Roads& roads) {
    return edges_scanned(
        roads, std::priority_queue<std::pair<long, long>>(), [](auto& heap) { return heap.top().second; },
        false);
  };
  EXPECT_LT(with_a_queue(roads_of("largest", 0)), 50'000);
  EXPECT_GT(with_a_queue(roads_of("anti-relaxing", 1)), 1'000'000);
  EXPECT_GT(with_a_queue(roads_of("anti-relaxing", 2)), 100'000);
  EXPECT_GT(with_stale_entries(roads_of("anti-relaxing", 3)), 1'000'000);
}

TEST(HardFamilies, GiveUpVerticesWhereATrapNeedsEdges) {
  const ProblemParts parts =
      described_parts(description("- line: {n: 1..100, m: 0..100}\n- {graph: g, vertices: n, edges: m}"));
  EXPECT_THAT(drawn(parts, "anti-relaxing", 0), ::testing::StartsWith("50 75\n"));
}

TEST(HardFamilies, CombineTheLongestPathWithTheGreatestWeights) {
  const Roads roads = roads_of("extremes", 0);
  ASSERT_EQ(roads.size(), 2001);
  for (long vertex = 1; vertex < 2000; ++vertex)
    EXPECT_THAT(roads[vertex], ::testing::Contains(std::pair(vertex + 1, 1'000'000'000L)));
}

TEST(HardFamilies, FillOneBucketOfTheStandardHashTable) {
  const std::vector<long> keys = longs_in(
      drawn(described_parts(description("- {array: a, length: 4000, values: 1..1e9}")), "anti-hash", 0));
  const std::unordered_set<long> table = [&] {
    std::unordered_set<long> growing;
    for (const long key : keys) growing.insert(key);
    return growing;
  }();
  EXPECT_GT(table.bucket_size(table.bucket(keys.front())), 2000);
}

long comparisons_of_quicksort(std::span<long> values, bool takes_median) {
  if (values.size() < 2) return 0;
  std::array ends{values.front(), values[values.size() / 2], values.back()};
  if (takes_median) std::ranges::sort(ends);
  const long pivot = takes_median ? ends[1] : values[(values.size() - 1) / 2];
  std::ptrdiff_t left = 0;
  std::ptrdiff_t right = std::ssize(values) - 1;
  while (left <= right) {
    while (values[left] < pivot) ++left;
    while (values[right] > pivot) --right;
    if (left <= right) std::swap(values[left++], values[right--]);
  }
  return std::ssize(values) + comparisons_of_quicksort(values.first(right + 1), takes_median) +
         comparisons_of_quicksort(values.subspan(left), takes_median);
}

TEST(HardFamilies, MakeQuicksortQuadratic) {
  const ProblemParts parts = described_parts(description("- {array: a, length: 2000, values: 1..1e9}"));
  for (const bool takes_median : {false, true}) {
    std::vector<long> values = longs_in(drawn(parts, "anti-quicksort", takes_median ? 1 : 0));
    EXPECT_GT(comparisons_of_quicksort(values, takes_median), 400'000) << takes_median;
  }
}

TEST(HardFamilies, ShapeRepeatedLinesAsTheyDoArrays) {
  const ProblemParts parts = described_parts(
      description("- line: {n: 1..9}\n- {repeat: 3, each: [line: {l: 1..n, r: l..n, x: 0..8}]}"));
  EXPECT_EQ(drawn(parts, "extremes", 0), "9\n1 9 8\n1 9 8\n1 9 8\n");
  EXPECT_EQ(drawn(parts, "extremes", 5), "9\n1 2 0\n2 3 4\n3 4 8\n");
}

TEST(HardFamilies, PackManyTinyCasesThatDiffer) {
  const ProblemParts parts =
      described_parts(description("- line: {T: 1..1e4}\n- {repeat: T, sums: {n: 2e5}, each: [line: {n: "
                                  "1..2e5}, {array: a, length: n, values: 1..1e9}]}"));
  const std::string input = drawn(parts, "many-cases", 0);
  const std::vector<std::string_view> lines = split_lines(input);
  EXPECT_GT(std::set(lines.begin(), lines.end()).size(), 700);
  EXPECT_LT(input.size(), 100'000);
}

TEST(HardFamilies, KnowPrimesAndNumbersWithManyDivisors) {
  EXPECT_THAT(described::hard_to_factor({1, 1'000'000}),
              ::testing::ElementsAre(997 * 997, 999'983, 999'979, 999'961));
  EXPECT_THAT(described::hard_to_factor({1, INT64_MAX}), ::testing::Contains(INT64_MAX - 24));
  EXPECT_THAT(described::with_most_divisors({1, 1'000'000}), ::testing::Contains(997'920));
  EXPECT_THAT(described::hard_to_factor({-5, 1}), ::testing::IsEmpty());
}

TEST(Bounds, AreAsFarOutAsAnyInputCanGo) {
  const InputBounds bounds = described_parts(description(descriptions.at("cases"))).bounds();
  EXPECT_EQ(join(bounds.names, ", "),
            "T = 1, T = 20, n = 3, n = 50, m = 2, m = 80, the sum of n = 60, the sum of m = 80");
  EXPECT_THAT(bounds.touched_by("1\n3 2\n1 2\n2 3\n"), ::testing::ElementsAre(0, 2, 4));
}

}  // namespace
}  // namespace kaktus
