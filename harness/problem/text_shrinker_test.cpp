#include "harness/problem/text_shrinker.hpp"

#include <numeric>
#include <sstream>

#include <gmock/gmock.h>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

using Numbers = std::vector<long>;
using Holds = std::function<bool(const std::vector<Numbers>& lines)>;

std::vector<Numbers> numbers_in(const std::string& input) {
  std::vector<Numbers> lines;
  for (const std::string_view line : split_lines(input)) {
    std::istringstream words{std::string(line)};
    lines.emplace_back(std::istream_iterator<long>(words), std::istream_iterator<long>());
  }
  return lines;
}

// `holds` is the validator and the failure in one; an index out of range is an invalid input.
std::string shrunk(std::string input, const Holds& holds) {
  const Shrinker shrinker = text_shrinker();
  Steps steps = shrinker.steps(input);
  for (std::size_t index = 0; index < steps.count; ++index) {
    const std::string next = *steps.make(index);
    try {
      if (!(shrinker.size(next) < shrinker.size(input)) || !holds(numbers_in(next))) continue;
    } catch (const std::out_of_range&) {
      continue;
    }
    steps = shrinker.steps(input = next);
    index = SIZE_MAX;
  }
  return input;
}

bool has(const std::vector<Numbers>& lines, std::size_t line, long value) {
  return std::ranges::count(lines.at(line), value) > 0;
}

TEST(TextShrinker, LowersACountWithItsArrays) {
  EXPECT_EQ(shrunk("5 9\n4 8 15 16 23\n42 7 6 5 3\n",
                   [](const auto& lines) {
                     return lines.size() == 3 && lines[0].size() == 2 &&
                            std::ssize(lines[1]) == lines[0][0] && lines[2].size() == lines[1].size() &&
                            has(lines, 1, 15);
                   }),
            "1 0\n15\n0\n");
}

TEST(TextShrinker, DropsRowsAndColumnsOfASquare) {
  EXPECT_EQ(shrunk("3\n1 2 3\n4 77 6\n7 8 9\n",
                   [](const auto& lines) {
                     const auto is_full = [&](const Numbers& row) { return row.size() + 1 == lines.size(); };
                     return lines.at(0) == Numbers{std::ssize(lines) - 1} &&
                            std::all_of(lines.begin() + 1, lines.end(), is_full) &&
                            std::ranges::any_of(
                                lines, [](const Numbers& row) { return std::ranges::count(row, 77) > 0; });
                   }),
            "1\n77\n");
}

TEST(TextShrinker, KeepsAPermutationOne) {
  EXPECT_EQ(shrunk("6\n3 4 6 5 1 2\n",
                   [](const auto& lines) {
                     Numbers all(lines.at(1).size());
                     std::iota(all.begin(), all.end(), 1);
                     return lines.size() == 2 && lines[0] == Numbers{std::ssize(all)} &&
                            std::ranges::is_permutation(all, lines[1]) && !std::ranges::is_sorted(lines[1]);
                   }),
            "2\n2 1\n");
}

TEST(TextShrinker, DropsVerticesOfATree) {
  EXPECT_EQ(shrunk("6\n1 2 5\n2 3 5\n2 4 99\n4 5 5\n1 6 5\n",
                   [](const auto& lines) {
                     bool is_marked = false;
                     for (long child = 2; child <= std::ssize(lines); ++child) {
                       const Numbers& edge = lines.at(static_cast<std::size_t>(child) - 1);
                       if (edge.size() != 3 || edge[0] < 1 || edge[0] >= child || edge[1] != child)
                         return false;
                       is_marked |= edge[2] == 99;
                     }
                     return is_marked && lines[0] == Numbers{std::ssize(lines)};
                   }),
            "2\n1 2 99\n");
}

TEST(TextShrinker, KeepsOneOfSeveralCasesOfDifferentShapes) {
  EXPECT_EQ(shrunk("3\n2\n5\n6\n3\n1\n99\n1\n1\n8\n",
                   [](const auto& lines) {
                     std::size_t next = 1;
                     for (long left = lines.at(0).at(0); left > 0; --left)
                       next += 1 + static_cast<std::size_t>(std::abs(lines.at(next).at(0)));
                     return next == lines.size() && std::ranges::count(lines, Numbers{99}) > 0;
                   }),
            "1\n1\n99\n");
}

TEST(TextShrinker, EveryStepOfAnyTextCanBeMade) {
  Random random(1);
  const std::vector<std::string> pieces{"0",   "1", "2", "3",  "-1", "ab",
                                        "abc", " ", " ", "\n", "\n", "9223372036854775807"};
  std::size_t made = 0;
  for (int round = 0; round < 300; ++round) {
    std::string input;
    for (int count = random.between(0, 24); count > 0; --count) input += random.pick(pieces);
    const Steps steps = text_shrinker().steps(input);
    for (std::size_t index = 0; index < steps.count; ++index) made += steps.make(index) ? 1U : 0U;
  }
  EXPECT_GT(made, 3000);
}

}  // namespace
}  // namespace kaktus
