#include "harness/base/yaml.hpp"

#include <gmock/gmock.h>

#include "harness/base/testing.hpp"

namespace kaktus {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

Yaml load(const std::string& text) {
  const testing::Scratch scratch;
  return Yaml::load(scratch.write("a.yaml", text), {{"", {"format", "name", "rows"}}, {"rows.*", {"time"}}},
                    1);
}

std::string error_in(const std::string& text) {
  return testing::error_of<UsageError>([&] { load(text).at("name").text(); });
}

TEST(Yaml, ReportsAllUnknownKeysTogether) {
  EXPECT_THAT(
      error_in("nmae: x\nrows:\n  - time: 1\n  - tmie: 2\n"),
      AllOf(HasSubstr("a.yaml:1: unknown key \"nmae\""), HasSubstr("a.yaml:4: unknown key \"tmie\"")));
}

TEST(Yaml, NamesTheLineOfEveryMistake) {
  EXPECT_THAT(error_in("name: a\nname: b\n"), HasSubstr(":2: \"name\" is already set on line 1"));
  EXPECT_THAT(error_in("format: 1\nname:\nrows: []\n"), HasSubstr(":2: name: the value is missing"));
  EXPECT_THAT(error_in("name: &a [*a]\n"), HasSubstr(":1: an alias refers to a value that holds it"));
  EXPECT_THAT(error_in("format: 2\nfuture: x\n"), HasSubstr("install a newer one"));
  EXPECT_THAT(error_in("name: a\n---\nname: b\n"), HasSubstr("a second document"));
  EXPECT_THAT(error_in("rows:\n\t- time: 1\n"), HasSubstr("not tabs"));
  EXPECT_THAT(error_in(""), HasSubstr("\"name\" is missing"));
  EXPECT_THAT(error_in(","), HasSubstr("a.yaml"));
  EXPECT_THAT(error_in(std::string("\xFF\xFEn\0", 4)), HasSubstr("save it as UTF-8"));
}

TEST(Yaml, RefusesWhatIsPastItsLimits) {
  EXPECT_THAT(error_in("name: " + std::string(100, '[') + std::string(100, ']')), HasSubstr("nest deeper"));
  std::string bomb = "rows:\n- &a0 [x, x, x, x]\n";
  for (int level = 1; level < 30; ++level) {
    const std::string below = "*a" + std::to_string(level - 1);
    bomb += "- &a" + std::to_string(level) + " [" + join({below, below, below}, ", ") + "]\n";
  }
  EXPECT_THAT(error_in(bomb), HasSubstr("more than the limit"));
}

TEST(Yaml, TakesAFileAsEditorsSaveIt) {
  EXPECT_EQ(load("format: 1\rname: x\r").at("name").text(), "x");
  EXPECT_EQ(load("\xEF\xBB\xBF# \xC5\xBB\xC3\xE2\r\nname: x  \r\n\r\n").at("name").text(), "x");
}

}  // namespace
}  // namespace kaktus
