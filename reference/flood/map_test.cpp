#include "reference/flood/map.hpp"

#include <gmock/gmock.h>

#include "harness/problem/parts.hpp"

namespace kaktus::flood_problem {
namespace {

void expect_refusal(std::string_view input, const std::string& complaint) {
  EXPECT_THAT([&] { parse(input); }, testing::ThrowsMessage<InvalidInput>(testing::StartsWith(complaint)));
}

TEST(FloodMap, RefusesWhatBreaksTheStatement) {
  expect_refusal("51 1\n", "line 1: R must be a whole number from 1 to 50");
  expect_refusal("1 2\nS.\n", "line 2: the map must have exactly one den D, not 0");
  expect_refusal("3 2\nS.\n.S\nD.\n", "line 3: the map must have exactly one hedgehog S, not 2");
  expect_refusal("1 2\nS D\n", "line 2: a cell must be one of");
}

TEST(FloodMap, TakesAMapAsTyped) {
  EXPECT_EQ(write(parse("\n2  2 \r\n S .\r\n\r\n*D", common::Form::as_typed)), "2 2\nS.\n*D\n");
}

}  // namespace
}  // namespace kaktus::flood_problem
