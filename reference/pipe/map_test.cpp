#include "reference/pipe/map.hpp"

#include <gmock/gmock.h>

#include "harness/problem/parts.hpp"
#include "reference/pipe/picture.hpp"

namespace kaktus::pipe_problem {
namespace {

const std::string rows = "0 0 0 0 0\n5 3 3 6 0\n2 0 0 3 0\n0 0 0 0 0\n0 0 0 0 0\n";

void expect_refusal(const std::string& input, const std::string& complaint) {
  EXPECT_THAT([&] { parse(input); }, testing::ThrowsMessage<InvalidInput>(testing::StartsWith(complaint)));
}

TEST(PipeMap, RefusesWhatBreaksTheStatement) {
  expect_refusal("51\n", "line 1: T must be a whole number from 1 to 50");
  expect_refusal("1\n4 5 1 1 1\n", "line 2: N must be a whole number from 5 to 50");
  expect_refusal("1\n6 5 1 5 1\n", "line 2: C must be a whole number from 0 to 4");
  expect_refusal("1\n5 5 1 1 21\n", "line 2: L must be a whole number from 1 to 20");
  expect_refusal("1\n5 5 1 1 1\n0 0 8 0 0\n", "line 3: a cell must be one of");
  expect_refusal("1\n5 5 2 1 1\n" + rows, "line 5: the start, at row 2 and column 1, must not be type 0");
  expect_refusal("2\n5 5 1 1 1\n" + rows, "line 8: expected \"N M R C L\", but the input ends");
}

TEST(PipeMap, LocatesEachAnswersMap) {
  const std::string input = "2\n5 5 1 1 1\n" + rows + "5 5 1 2 3\n" + rows;
  EXPECT_EQ(write(parse(input)), input);
  EXPECT_EQ(locate(parse(input), 2), "map 2, at line 8 of the input");
  EXPECT_EQ(locate(parse(input), 3), "");
}

TEST(PipePicture, DoublesTheReachablePipes) {
  EXPECT_THAT(draw(parse("1\n5 5 1 1 2\n" + rows)), testing::HasSubstr(" 1  ╔═S══─┐ ·\n 2  │ · · ─ ·\n"));
}

}  // namespace
}  // namespace kaktus::pipe_problem
