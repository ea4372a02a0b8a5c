// The files under stored/ are what users keep. Never write them again: every later version must open them as
// they are.

#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

class StoredFormat1 : public CommandLine {
 protected:
  void SetUp() override {
    fs::copy(source_root() / "harness/cli/stored/format-1", path(), fs::copy_options::recursive);
  }
};

TEST_F(StoredFormat1, ResultsKeepEveryValue) {
  expect_exit(0, "kaktus report results.json --out again", "ann");
  for (const Json& change :
       Json::diff(Json::parse(read("results.json")), Json::parse(read("again/results.json"))))
    EXPECT_EQ(change.at("op"), "add") << change;
}

TEST_F(StoredFormat1, TheProblemFileAndTheManifestGiveTheSameMark) {
  const Json stored = Json::parse(read("results.json")).at("submissions").at(0);
  for (const std::string cases : {"", " --cases cases"}) {
    const Json judged =
        submission("kaktus judge problem.yaml $EXAMPLES/wrong_answer/water_source_walkable.cpp" + cases);
    EXPECT_EQ(judged.at("groups"), stored.at("groups"));
    EXPECT_EQ(judged.at("limits"), stored.at("limits"));
  }
}

}  // namespace
}  // namespace kaktus::testing
