// The reports of an assignment.

#include <gmock/gmock.h>

#include "harness/base/text.hpp"
#include "harness/report/class_table.hpp"
#include "harness/report/feedback.hpp"
#include "harness/report/github.hpp"
#include "harness/report/grades_csv.hpp"
#include "harness/report/gradescope.hpp"
#include "harness/report/html.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/testing.hpp"
#include "harness/results/json.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST(WeekReports, TheTableStartsWithTheHolesInTheTests) {
  EXPECT_THAT(
      class_table(small_week(), Style()),
      AllOf(StartsWith("pipe: 1 student has full marks and a counterexample.\n  hole  defeats 1 of 1"),
            ContainsRegex("Ann +1 +late +45 WA +100 AC +130.5/200 +8 h late: 10% off .145 → 130.5."),
            ContainsRegex("Bo +2 +0 none +excused +0/200"), HasSubstr("The rule: 10% a day.")));
}

TEST(WeekReports, AProblemsNameDoublesNoColumn) {
  Results results = small_week();
  results.grading->problems = {{"total"}, {"=x"}};
  EXPECT_THAT(grades_csv(results), AllOf(HasSubstr("email,problem total,'=x,before_lateness,"),
                                         HasSubstr(",45,100,145,130.5,130.5,200,late,")));
}

TEST(WeekReports, FeedbackExplainsTheTotalAndEachProblem) {
  const Results results = small_week();
  EXPECT_THAT(feedback(results, results.submissions[0]),
              AllOf(ContainsRegex("Total: +130.5/200"), HasSubstr("(145 → 130.5)"), HasSubstr("10% a day"),
                    HasSubstr("passed 2 of 3, and the group is all or nothing"),
                    HasSubstr("secret/large/1: wrong answer: printed too few lines")));
  EXPECT_THAT(feedback(results, results.submissions[1]),
              AllOf(HasSubstr("no program handed in"), Not(HasSubstr("compile error"))));
}

TEST(WeekReports, AStudentLearnsWhereToLookButNeverTheEdit) {
  Results week = small_week();
  week.submissions.resize(1);
  const Results hidden = without_secrets(week);
  for (const std::string& text : {feedback(week, week.submissions[0]), gradescope_report(hidden),
                                  junit_report(hidden), html_report(hidden)})
    EXPECT_THAT(text, AllOf(HasSubstr("main.cpp:17"), HasSubstr("main.cpp:23"), Not(HasSubstr("classified")),
                            Not(HasSubstr("1234"))));
  EXPECT_THAT(to_json(hidden), AllOf(HasSubstr("\"line\": 17"), Not(HasSubstr("classified"))));

  // Even under --reveal all.
  const Results alone{.submissions = week.submissions[0].parts};
  for (const std::string& text :
       {gradescope_report(week), junit_report(week), github_summary(alone), github_log(alone, "", "token")})
    EXPECT_THAT(text, AllOf(HasSubstr("main.cpp:17"), Not(HasSubstr("classified new")),
                            Not(HasSubstr("classified code"))));
}

}  // namespace
}  // namespace kaktus::testing
