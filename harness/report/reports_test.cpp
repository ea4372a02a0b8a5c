// The reports that are text for people: the class's table, the sheet and the feedback.

#include <gmock/gmock.h>

#include "harness/base/csv.hpp"
#include "harness/base/text.hpp"
#include "harness/report/class_table.hpp"
#include "harness/report/feedback.hpp"
#include "harness/report/grades_csv.hpp"
#include "harness/report/stress_report.hpp"
#include "harness/report/terminal.hpp"
#include "harness/report/testing.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus::testing {
namespace {

using ::testing::AllOf;
using ::testing::AnyOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST(ClassTable, HasARowForEachStudentAndAllThatNeedsAttention) {
  Results results = small_class();
  results.grading->shard = {1, 3};
  results.grading->students = 12;
  EXPECT_EQ(class_table(results, Style()),
            R"(name     id  late  file      verdict  mark     remark
wrong    10  late  main.cpp  WA       45/100   override: added 5 points (judged 40): the statement was unclear
right    9         main.cpp  AC       100/100
unlucky  11                  JE       no mark  the checker crashed
broken   12                  CE       0/100    main.cpp:1: error

4 students: 1 AC, 1 WA, 1 CE, 1 JE; mean 48.33, median 45

No mark for unlucky. This is a failure of kaktus, this machine or the problem's programs, not of the solution:
  | the checker crashed

The marks are in the roster's column "Lab 3", scaled to its maximum of 10.
On the roster, without a submission (1):
  absent
Not on the roster (1):
  broken
warning: right and wrong handed in the same file
This is shard 1/3 of a class of 12; `kaktus report` merges the shards.
)");
}

TEST(ClassTable, LeavesOutEmptyColumnsAndKeepsANameToItsRow) {
  const Results results{.submissions = {{.name = "a\nb", .verdict = Verdict::accepted, .score = 7.5}}};
  EXPECT_EQ(class_table(results, Style()), "name  verdict  mark\na b   AC       7.5\n\n1 solution: 1 AC\n");
  EXPECT_EQ(class_table(class_of({}), Style()), "0 students\n");
}

TEST(ClassTable, TellsASharedJudgeErrorOnce) {
  const Results results = class_of({unjudged_student("a", "1", Verdict::judge_error, "no javac"),
                                    unjudged_student("b", "2", Verdict::judge_error, "no javac")});
  EXPECT_THAT(class_table(results, Style()), HasSubstr("No mark for a, b."));
}

TEST(GradesCsv, AJudgeErrorIsEmptyAndACompileErrorIsZero) {
  EXPECT_EQ(
      replace_all(grades_csv(small_class()), "\r\n", "\n"),
      "\uFEFF"
      R"(name,id,email,verdict,score,max_score,group small,group large,late,commit,file,language,override,reason,notes
wrong,10,10@example.org,WA,45,100,40,0,late,,main.cpp,cpp,added 5 points (judged 40),the statement was unclear,
right,9,9@example.org,AC,100,100,40,60,,,main.cpp,cpp,,,
unlucky,11,,JE,,100,,,,,,cpp,,,the checker crashed
broken,12,,CE,0,100,0,0,,,,cpp,,,main.cpp:1: error
)");
}

TEST(GradesCsv, NoCellIsAFormulaButANegativeMarkIsANumber) {
  Results results = hostile_class();
  results.submissions[0].score = -5;
  const std::vector<CsvRow> rows = parse_csv(grades_csv(results), ',', "grades");
  ASSERT_EQ(rows.size(), hostile_texts.size() + 1);
  EXPECT_EQ(rows[1].cells[4], "-5");
  EXPECT_EQ(rows[4].cells[0], "'" + hostile_texts[3]);
  for (const CsvRow& row : rows) {
    EXPECT_EQ(row.cells.size(), rows[0].cells.size());
    EXPECT_THAT(row.cells, ::testing::Each(Not(StartsWith("="))));
  }
}

TEST(Feedback, ExplainsTheMarkWithoutSecretsOrOtherStudents) {
  Results results = small_class();
  fail_case(results.submissions[0].cases[0], "public");
  const std::string text = feedback(results, results.submissions[0]);
  EXPECT_THAT(
      text, AllOf(StartsWith("flood: wrong (10)\n"), ContainsRegex("Mark: +45/100"),
                  ContainsRegex("Judged: +main.cpp"), HasSubstr("the statement was unclear"),
                  ContainsRegex("group large +0/60 +passed 0 of 3; 2 not run"), HasSubstr("public expected"),
                  HasSubstr("secret/large/1: wrong answer\n    This case is secret"), HasSubstr("S → * → D"),
                  HasSubstr("walks-on-water")));
  EXPECT_THAT(text, Not(AnyOf(HasSubstr("classified"), HasSubstr("right"), HasSubstr("absent"))));
}

TEST(Feedback, WithholdsACounterexampleThatIsASecretCase) {
  Results results = small_class();
  results.submissions[0].counterexample->secret = true;
  EXPECT_THAT(feedback(results, results.submissions[0]),
              AllOf(HasSubstr("that of a secret case"), HasSubstr("walks-on-water"), Not(HasSubstr("S*D"))));
}

TEST(Feedback, QuotesTheCompilerButNotOurOwnFailure) {
  const Results results = small_class();
  EXPECT_THAT(feedback(results, results.submissions[3]), HasSubstr("main.cpp:1: error"));
  EXPECT_THAT(feedback(results, results.submissions[2]),
              AllOf(HasSubstr("no mark"), HasSubstr("not of the solution"), Not(HasSubstr("checker"))));
}

TEST(TerminalReports, SayWhatIsHiddenOnlyWhenItIs) {
  Results results = class_of({wrong_student("wrong", "1")});
  SubmissionResult& submission = results.submissions[0];
  submission.counterexample->secret = true;
  EXPECT_THAT(terminal_report(results, {.style = Style()}),
              AllOf(HasSubstr("classified input"), Not(HasSubstr("is secret"))));
  EXPECT_THAT(stress_report(submission, "", Style()), HasSubstr("S*D"));
  hide_secrets(results);
  EXPECT_THAT(terminal_report(results, {.style = Style()}), HasSubstr("This case is secret"));
  EXPECT_THAT(stress_report(submission, "", Style()),
              AllOf(HasSubstr("that of a secret case"), Not(AnyOf(HasSubstr("input:"), HasSubstr("()")))));
}

}  // namespace
}  // namespace kaktus::testing
