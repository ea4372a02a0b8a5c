#include <algorithm>

#include <gmock/gmock.h>

#include "harness/base/testing.hpp"

namespace kaktus {
namespace {

const std::vector<std::string> layers{"base",      "results", "sandbox", "source", "program", "problem",
                                      "described", "judge",   "guess",   "edits",  "stress",  "testset",
                                      "grade",     "package", "report",  "cli",    "fuzz",    "main.cpp"};

long rank_of(const std::string& layer) {
  return std::ranges::find(layers, layer) - layers.begin();
}

// `file` is relative to harness/, and `included` to the root.
bool may_include(const fs::path& file, const fs::path& included) {
  if (*included.begin() != "harness") return false;
  const std::string from = *file.begin();
  const std::string to = *++included.begin();
  if (from == "report") return to == "report" || to == "results" || to == "base";
  if (from == "source") return to == "source" || to == "base";
  return rank_of(from) < std::ssize(layers) && rank_of(to) <= rank_of(from);
}

TEST(Layering, TheRuleRefusesWhatItShould) {
  EXPECT_TRUE(may_include("judge/a.cpp", "harness/problem/b.hpp"));
  EXPECT_FALSE(may_include("problem/a.cpp", "harness/judge/b.hpp"));
  EXPECT_FALSE(may_include("report/a.cpp", "harness/judge/b.hpp"));
  EXPECT_FALSE(may_include("source/a.cpp", "harness/sandbox/b.hpp"));
  EXPECT_FALSE(may_include("cli/a.cpp", "reference/flood/map.hpp"));
  EXPECT_FALSE(may_include("unlisted/a.cpp", "harness/base/b.hpp"));
}

TEST(Layering, IncludesGoOneWay) {
  const fs::path harness = testing::source_root() / "harness";
  int includes = 0;
  for (const std::string& file : list_files(harness, Links::skip, 10'000)) {
    const std::string text = read_file(harness / file, mib);
    for (const std::string_view line : split_lines(text)) {
      if (!line.starts_with("#include \"") || file.ends_with("_test.cpp") || !file.ends_with("pp")) continue;
      ++includes;
      EXPECT_TRUE(may_include(file, line.substr(10, line.rfind('"') - 10))) << file << ": " << line;
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace kaktus
