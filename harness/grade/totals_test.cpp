// From the overrides' sheet and the problems' marks to a student's total.

#include "harness/grade/totals.hpp"

#include "harness/grade/overrides.hpp"
#include "harness/grade/roster_copy.hpp"
#include "harness/grade/roster_times.hpp"
#include "harness/grade/testing.hpp"

namespace kaktus {
namespace {

using ::testing::HasSubstr;

class Totals : public ::testing::Test, public testing::Scratch {
 protected:
  Totals() {
    week.late = LateRule{.deadline = parse_moment("2026-03-01 23:59", {}), .percent_per_day = 10};
    number(entrants);
  }

  Overrides decide(const std::string& sheet) {
    Words ignored;
    return read_overrides(write("o.csv", sheet), entrants,
                          {{"a", "b"}, true, week.late, roster ? &*roster : nullptr}, ignored);
  }

  // Ann has 20 of 40 and `second` of 60, and is two days late.
  SubmissionResult row_after(const std::string& sheet, std::optional<double> second = 60) {
    const Student late{.submitted = "2026-03-03 10:00"};
    const Circumstances known{decide(sheet)[0]};
    SubmissionResult row = row_of_parts(
        week, entrants[0],
        {{.name = "a", .student = late, .verdict = Verdict::wrong_answer, .score = 20, .max_score = 40},
         {.name = "b",
          .student = late,
          .verdict = second ? Verdict::accepted : Verdict::judge_error,
          .score = second,
          .max_score = 60}},
        known);
    settle_row(week, known, row, warnings);
    return row;
  }

  Assignment week{.has_file = true};
  std::vector<Entrant> entrants{{"leeann", {.site = "canvas", .id = "11"}}};
  std::optional<Roster> roster;
  Words warnings;
};

TEST_F(Totals, ProblemsComeFirstThenLatenessThenTheWhole) {
  const std::map<std::string, double> totals{{"points\n11,,0", 64},
                                             {"points\n11,a,10", 72},
                                             {"points\n11,,10", 74},
                                             {"percent\n11,,-50%", 32},
                                             {"percent\n11,A,50", 72},
                                             {"mark\n11,a,40", 80},
                                             {"mark\n11,,77", 77},
                                             {"deadline\n11,,2026-03-03 10:00", 80},
                                             {"deadline\n11,b,+1d", 70},
                                             {"deadline\n11,,none", 80},
                                             {"submitted\n11,a,2026-03-01 10:00", 68},
                                             {"excused\n11,a,yes", 80},
                                             {"mark\n11,b,EX", 40}};
  for (const auto& [sheet, total] : totals)
    EXPECT_DOUBLE_EQ(row_after("student,problem," + sheet).score.value_or(-1), total) << sheet;
}

TEST_F(Totals, FlatPointsAreTakenOnceAndOnlyFromLateWork) {
  week.late = LateRule{.deadline = week.late->deadline, .flat_points = 30};
  EXPECT_EQ(row_after("student,points").score, 50);
  EXPECT_EQ(row_after("student,problem,deadline\n11,b,none").score, 60);
}

TEST_F(Totals, AJudgeErrorLeavesNoTotalUntilItIsMarkedByHand) {
  EXPECT_TRUE(lacks_mark(row_after("student,points\n11,5", std::nullopt)));
  EXPECT_EQ(row_after("student,problem,mark\n11,b,30", std::nullopt).score, 40);
  EXPECT_EQ(row_after("student,mark\n11,130", std::nullopt).score, 130);
  EXPECT_THAT(warnings, ::testing::Contains(HasSubstr("a mark of 130 out of 100")));
  const SubmissionResult excused = row_after("student,excused\n11,x", std::nullopt);
  EXPECT_TRUE(excused.excused && !excused.score);
}

TEST_F(Totals, OnlyTheRosterOrTheWordAddMakesANewStudent) {
  EXPECT_THAT(testing::error_of<UsageError>([&] { decide("student,mark\nBo Kim,0"); }),
              HasSubstr("no student of the class"));
  roster = read_roster(
      write("r.csv",
            "Student,ID,Section,Submitted,W (1)\n\"Lee, Ann\",11,A,2026-03-02 08:00,\n\"Kim, Bo\",12,A,,\n"),
      "UTF-8");
  const Overrides read = decide("student,mark,excused,add\nAnn Lee,5,,yes\nBo Kim,,yes,\n12,,,\nZoe,7,,yes");
  ASSERT_EQ(entrants.size(), 3);
  EXPECT_EQ(entrants[0].student.id, "12");
  EXPECT_EQ(read.at(1).whole.shown.mark, 5);
  EXPECT_EQ(entrants[2].name, "Zoe");
  EXPECT_EQ(format_moment(times_on(*roster, entrants, {}).at(1)), "2026-03-02 08:00");
  Results results{.grading = Grading(),
                  .submissions = {{.name = "Kim, Bo", .student = entrants[0].student, .excused = true}}};
  choose_column(*roster, {"", "W"});
  EXPECT_THAT(fill_in(*roster, results), HasSubstr("12,A,,EX"));
}

TEST_F(Totals, ADecisionInDoubtNamesItsLine) {
  const std::map<std::string, std::string> refusals{
      {"student,problem,mark\n11,c,1", "o.csv:2: no problem is \"c\""},
      {"student,mark\n11,1\n11,2", "o.csv:3: an earlier row names this student's mark too"},
      {"student,mark,points\n11,1,2", "do not go together"},
      {"student,mark\n11,-1", "below 0"},
      {"student,mark\n11,80%", "is not a mark in points"},
      {"student,excused\n11,maybe", "neither yes nor no"},
      {"student,deadline\n11,2026-01-03 10:00", "before the class's deadline"},
      {"student,submitted\n11,3/2/2026 10:00", "may be"},
      {"student,marks\n11,1", "if it means \"mark\""},
      {"student,extension,points\n11,2d", "if it means \"deadline\""}};
  for (const auto& refusal : refusals)
    EXPECT_THAT(testing::error_of<UsageError>([&] { decide(refusal.first); }), HasSubstr(refusal.second));
}

}  // namespace
}  // namespace kaktus
