#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include "harness/judge/evaluate.hpp"
#include "harness/judge/hints.hpp"
#include "harness/judge/schedule.hpp"
#include "harness/judge/scoring.hpp"

namespace kaktus {
namespace {

using ::testing::HasSubstr;

TEST(Comparison, ForgivesOnlyWhatNobodySees) {
  for (const char* output : {"1 2\n3\n", "1 2\r\n3\r\n", "1  2 \n\t3", "1 2\n3\n\n \n"})
    EXPECT_TRUE(same_lines("1 2\n3\n", output)) << output;
  for (const char* output : {"1 2 3\n", "1\n2\n3\n", "\n1 2\n3\n", "1 2\n\n3\n", "1 2\n", "1 2\n3\n4\n",
                             "12\n3\n", "1 2\n03\n", ""}) {
    EXPECT_FALSE(same_lines("1 2\n3\n", output)) << output;
  }
  EXPECT_FALSE(same_lines("KAKTUS\n", "kaktus\n"));
  EXPECT_FALSE(same_lines("1\n", std::string("1\n\0", 3)));
}

CaseResult described(const std::string& answer, const std::string& output, bool whole) {
  return describe({}, {"", answer}, {.verdict = Verdict::wrong_answer, .outcome = {.output = output}}, whole);
}

TEST(Describing, GivesTheFirstDifferenceAndCountsTheRest) {
  const CaseResult result = described("1\n2\n3\n4\n", "1\n\x1b\n5\n", false);
  EXPECT_EQ(result.differing_lines, 3);
  ASSERT_EQ(result.differences.size(), 1);
  EXPECT_EQ(result.differences[0].line, 2);
  EXPECT_EQ(result.differences[0].actual, "\\x1b");
  EXPECT_EQ(described("1\n2\n3\n4\n", "1\n\x1b\n5\n", true).differences.at(2).actual, std::nullopt);
}

TEST(Describing, CutsALongLineWhereItDiffers) {
  std::string same;
  for (int word = 0; word < 5000; ++word) same += "7 ";
  const LineDifference shown =
      described(same + "right " + same, same + "wrong " + same, false).differences.at(0);
  EXPECT_THAT(*shown.expected, HasSubstr("right"));
  EXPECT_THAT(*shown.actual, HasSubstr("wrong"));
  EXPECT_LT(shown.actual->size(), 200);
}

TEST(Hints, NameMistakesInHowTheOutputIsWritten) {
  EXPECT_THAT(*output_mistake("5\n", "queue: 3\n5\n"), HasSubstr("debug"));
  EXPECT_THAT(*output_mistake("KAKTUS\n", "KACTUS\n"), HasSubstr("misspelt"));
  EXPECT_THAT(*output_mistake("KAKTUS\n", "kaktus\n"), HasSubstr("letter case"));
  EXPECT_THAT(*output_mistake("#1 4\n#2 5\n", "4\n5\n"), HasSubstr("#1, is missing"));
  EXPECT_THAT(*output_mistake("#1 4\n#2 5\n", "#0 4\n#1 5\n"), HasSubstr("labels"));
  EXPECT_THAT(*output_mistake("#1 4\n#2 5\n", "#1 4#2 5"), HasSubstr("newline"));
  EXPECT_THAT(*output_mistake("5\n", "Answer: 5\n"), HasSubstr("extra words"));
}

TEST(Hints, SayNothingOfAWrongValue) {
  EXPECT_EQ(output_mistake("15\n", "51\n"), std::nullopt);
  EXPECT_EQ(output_mistake("RRDD\n", "DDRR\n"), std::nullopt);
  EXPECT_EQ(output_mistake("KAKTUS\n", "4\n"), std::nullopt);
  EXPECT_EQ(output_mistake("POSSIBLE\n", "IMPOSSIBLE\n"), std::nullopt);
  EXPECT_EQ(output_mistake("#1 4\n#2 5\n", "#1 5\n#2 4\n"), std::nullopt);
}

TEST(Scoring, FollowsTheGroups) {
  CaseSet set{
      .groups = {{"whole", 60}, {"each", 40, true}},
      .cases = {
          {.is_sample = true}, {.group = "whole"}, {.group = "whole"}, {.group = "each"}, {.group = "each"}}};
  EXPECT_EQ(score_of_passes(set, {false, true, true, true, true}).points, 100);
  EXPECT_EQ(score_of_passes(set, {true, true, false, true, false}).points, 20);
  EXPECT_EQ(score_of_passes(set, {true, true}).points, 0);
  set.groups.clear();
  for (Case& each : set.cases) each.group.clear();
  EXPECT_EQ(score_of_passes(set, {true, true, false, false, false}).points, 25);
}

struct Tally {
  std::atomic<int> running = 0;
  std::atomic<int> runs = 0;
  std::atomic<int> truly_alone = 0;
  std::atomic<int> finished = 0;
};

// Asks for every fifth of its 20 cases again.
class CountingJob final : public Job {
 public:
  explicit CountingJob(Tally& tally) : tally_(tally) {}
  std::size_t prepare() override { return 20; }
  Then run_case(std::size_t index, bool alone) override {
    ++tally_.runs;
    const bool started_alone = ++tally_.running == 1;
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    if (--tally_.running == 0 && started_alone && alone) ++tally_.truly_alone;
    return index % 5 == 0 && !alone ? Then::again_alone : Then::go_on;
  }
  void finish() override { ++tally_.finished; }

 private:
  Tally& tally_;
};

TEST(Schedule, RunsABorderlineCaseAgainWithNothingBesideIt) {
  Tally tally;
  run_jobs(10, 8, [&](std::size_t) { return std::make_unique<CountingJob>(tally); });
  EXPECT_EQ(tally.runs, 10 * 24);
  EXPECT_EQ(tally.truly_alone, 10 * 4);
  EXPECT_EQ(tally.finished, 10);
}

}  // namespace
}  // namespace kaktus
