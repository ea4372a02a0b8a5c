#include "harness/grade/late_rule.hpp"

#include "harness/grade/assignment_file.hpp"
#include "harness/grade/attempts.hpp"
#include "harness/grade/testing.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

TEST(Moments, AreReadAsSitesAndSpreadsheetsWriteThem) {
  for (const char* text :
       {"2026-03-13 23:58", "2026-03-13T23:58:00+09:00", "2026-03-13 14:58:00.250000000 Z",
        "2026-03-13 09:58 -0500", "2026-03-13 15:58 UTC+1", "2026-03-13-23-58-00", "2026/3/13 23:58",
        "Friday, 13 March 2026, 11:58 PM", "Mar 13, 2026 at 11:58pm", "13.03.2026 23:58",
        "3/13/2026 11:58 PM", "13/03/2026 23:58", "'2026-03-13\u00a023:58 "})
    EXPECT_EQ(format_moment(parse_moment(text, 9h)), "2026-03-13 23:58") << text;
  EXPECT_EQ(format_moment(parse_moment("2026-03-13 12:05:07 AM", {}), -210min), "2026-03-13 00:05:07 -03:30");
}

TEST(Moments, ThatAreInDoubtAreRefused) {
  const std::map<std::string, std::string> refusals{
      {"3/1/2026 23:59", "may be 2026-01-03 23:59 or 2026-03-01 23:59"},
      {"2026-03-01", "not a date with a time"},
      {"2026-02-30 10:00", "not a date"},
      {"3/13/26 10:00", "not a date"},
      {"2026-03-01 23:59 CST", "not a date"},
      {"46082.99", "not a date"},
      {"2026-03-01 23:59 Z", "the deadline has none"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT(testing::error_of<UsageError>([&] { parse_moment(refusal.first, {}); }),
                HasSubstr(refusal.second));
  EXPECT_EQ(span_in("+1d 12h"), 36h);
  EXPECT_EQ(span_in("1.5 days"), 36h);
  for (const char* text : {"", "2", "-1d", "2 months", "nan d", "2026-03-01 23:59"})
    EXPECT_FALSE(span_in(text)) << text;
}

class LateWork : public ::testing::Test, public testing::Scratch {
 protected:
  AssignmentFile file_of(const std::string& text) const {
    return read_assignment_file(write("w/week.yaml", text), {"flood"});
  }

  LateRule rule_of(const std::string& late) const {
    return *file_of("assignment: a\nproblems: [flood]\ndeadline: 2026-03-01 23:59 +09:00\nlate: {" + late +
                    "}")
                .late;
  }

  double percent(const std::string& late, Seconds by, Seconds extension = {}) const {
    const LateRule rule = rule_of(late);
    Timing timing{.submitted = rule.deadline + by};
    if (extension > 0s) timing.own_deadline = rule.deadline + extension;
    return delay_of(rule, timing).percent;
  }
};

TEST_F(LateWork, CostsAShareForEachDayBegun) {
  const std::map<Seconds, double> costs{{-1h, 0}, {0s, 0}, {1s, 10}, {24h, 10}, {24h + 1s, 20}, {900h, 100}};
  for (const auto& [by, cost] : costs) EXPECT_EQ(percent("per_day: 10%", by), cost) << by.count();
  EXPECT_EQ(percent("per_day: 10%, flat: 5%", 25h), 25);
  EXPECT_EQ(percent("per_day: 10%", 49h, 48h), 10);
}

TEST_F(LateWork, GraceForgivesAndTheCutoffEnds) {
  EXPECT_EQ(percent("per_day: 10%, grace: 15m", 15min), 0);
  EXPECT_EQ(percent("per_day: 10%, grace: 15m", 24h + 1min), 20);
  EXPECT_EQ(percent("cutoff: 2d", 48h), 0);
  EXPECT_EQ(percent("cutoff: 2d", 48h + 1s), 100);
  EXPECT_EQ(percent("cutoff: 2d", 60h, 24h), 0);
  EXPECT_EQ(percent("cutoff: 2026-03-03 23:59", 60h, 24h), 100);
  EXPECT_EQ(percent("cutoff: 2026-03-03 23:59", 60h, 72h), 0);
}

TEST_F(LateWork, WithoutATimeIsOpenOnlyWhereTheRuleNeedsOne) {
  const std::map<std::string, bool> is_open{{"per_day: 10%", true}, {"flat: 20%, grace: 1m", true},
                                            {"cutoff: 1d", true},   {"attempt: latest-in-time", true},
                                            {"flat: 20%", false},   {"", false}};
  for (const auto& [late, open] : is_open)
    EXPECT_EQ(delay_of(rule_of(late), {.late_on_site = true}).is_open, open) << late;
  const LateRule flat = rule_of("flat: 20%");
  EXPECT_EQ(delay_of(flat, {.late_on_site = true}).percent, 20);
  EXPECT_TRUE(delay_of(flat, {.late_on_site = true, .own_deadline = flat.deadline + 24h}).is_open);
  EXPECT_FALSE(delay_of(flat, {.late_on_site = true, .has_no_deadline = true}).is_late());
  EXPECT_EQ(delay_of(flat, {}).kind, Delay::Kind::untimed);
}

TEST_F(LateWork, TheRuleChoosesTheAttempt) {
  Entrant ann;
  for (const char* time :
       {"2026-03-01-09-00-00", "2026-03-01-10-00-00", "2026-03-02-10-00-00", "2026-03-09-10-00-00"})
    ann.uploads.push_back({.attempt = time, .submitted = time});
  const std::map<std::string, std::size_t> choices{{"per_day: 1%", 3},
                                                   {"cutoff: 2d", 2},
                                                   {"attempt: latest-in-time", 1},
                                                   {"attempt: latest-in-time, grace: 1d", 2}};
  for (const auto& [late, choice] : choices)
    EXPECT_EQ(counting_attempt(attempts_of(ann), 0, {}, rule_of(late)), choice) << late;
}

TEST_F(LateWork, PathsStartAtTheFileAndMistakesNameTheirLine) {
  const AssignmentFile file =
      file_of("assignment: W\nproblems: [flood, {problem: ./flood, cases: c, time_limit: 3s}]");
  EXPECT_EQ(file.problems[0].problem, "flood");
  EXPECT_EQ(file.problems[1].problem, path() / "w/flood");
  EXPECT_EQ(file.problems[1].options, (OptionValues{{"cases", path() / "w/c"}, {"time-limit", "3s"}}));
  const std::map<std::string, std::string> refusals{
      {"per_day: 0.1", "week.yaml:4: per_day: \"0.1\" is no percentage"},
      {"grace: 15", "no span of time"},
      {"cutoff: 2026-02-01 10:00", "before the deadline"},
      {"perday: 1%", "unknown key"},
      {"attempt: last", "is not one of"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT(testing::error_of<UsageError>([&] { rule_of(refusal.first); }), HasSubstr(refusal.second));
  EXPECT_THAT(
      testing::error_of<UsageError>([&] { file_of("assignment: a\nproblems: [b]\nlate: {flat: 1}"); }),
      HasSubstr("\"deadline\" is missing"));
}

}  // namespace
}  // namespace kaktus
