#include "reference/flood/picture.hpp"

#include <gmock/gmock.h>

#include "harness/base/text.hpp"

namespace kaktus::flood_problem {
namespace {

using testing::HasSubstr;

TEST(FloodPicture, ShowsTheRouteAndTheWatersMinutes) {
  EXPECT_THAT(draw(parse("2 4\nS.X*\nX.D.\n")),
              testing::AllOf(HasSubstr("in 3 minutes"), HasSubstr(" 0  S ↓ X *\n 1  X → D .\n"),
                             HasSubstr(" 1  X . D 1\n")));
}

TEST(FloodPicture, ShowsHowFarATrappedHedgehogGets) {
  EXPECT_THAT(draw(parse("1 5\nS.X.D\n")), HasSubstr(" S o X . D\n"));
}

TEST(FloodPicture, TheLargestMapFitsAWideTerminal) {
  Map map(largest_size, empty);
  map[{0, 0}] = water;
  map[{49, 48}] = hedgehog;
  map[{49, 49}] = den;
  const std::string picture = draw(map);
  EXPECT_THAT(picture, HasSubstr("last digit"));
  for (const std::string_view line : split_lines(picture)) EXPECT_LE(line.size(), 103);
}

}  // namespace
}  // namespace kaktus::flood_problem
