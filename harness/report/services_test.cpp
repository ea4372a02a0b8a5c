// The reports that Jenkins, GitLab, Gradescope and GitHub read.

#include <pugixml.hpp>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/units.hpp"
#include "harness/report/class_table.hpp"
#include "harness/report/github.hpp"
#include "harness/report/gradescope.hpp"
#include "harness/report/junit.hpp"
#include "harness/report/testing.hpp"

namespace kaktus::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::SizeIs;
using ::testing::StartsWith;

// The text of each attribute or element that `path` selects.
std::vector<std::string> in_junit(const Results& results, const char* path) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(junit_report(results).c_str()));
  std::vector<std::string> texts;
  for (const pugi::xpath_node& found : document.select_nodes(path))
    texts.emplace_back(found.attribute().empty() ? found.node().text().get() : found.attribute().value());
  return texts;
}

TEST(Junit, EveryFailureShowsAlsoWithoutACase) {
  const Results results = small_class();
  EXPECT_THAT(in_junit(results, "//failure"),
              ElementsAre(HasSubstr("classified expected"), HasSubstr("main.cpp:1: error")));
  EXPECT_THAT(in_junit(results, "//error"), ElementsAre(HasSubstr("the checker crashed")));
  EXPECT_THAT(in_junit(results, "//testsuite/@tests"), ElementsAre("4", "3", "1", "1"));
  EXPECT_THAT(in_junit(results, "//testsuite/@failures"), ElementsAre("1", "0", "0", "1"));
  EXPECT_THAT(in_junit(results, "//testsuite[2]/@time"), ElementsAre("0.255"));
  EXPECT_THAT(in_junit(results, "//skipped/@message"), ElementsAre(HasSubstr("2 not run")));
}

TEST(Junit, ACounterexampleFailsASearchButNotAnAcceptedStudent) {
  Results results = class_of({accepted_student("a", "1"), wrong_student("b", "2")});
  results.submissions[0].counterexample = results.submissions[1].counterexample;
  results.submissions[1].cases.clear();
  EXPECT_THAT(in_junit(results, "//testsuite[1]/system-out"), ElementsAre(HasSubstr("S*D")));
  EXPECT_THAT(in_junit(results, "//testcase[failure]/@name"), ElementsAre("search"));
}

TEST(Junit, ClassesAreUniqueAndHaveOneDot) {
  const Results results{.problem = "a.b",
                        .submissions = {{.name = "x.cpp"}, {.name = "x_cpp"}, {.name = "x.cpp"}}};
  EXPECT_THAT(in_junit(results, "//@classname"), ElementsAre("a_b.x_cpp", "a_b.x_cpp (2)", "a_b.x_cpp (3)"));
}

TEST(Junit, HostileTextComesBackAsItWas) {
  const std::vector<std::string> bodies = in_junit(hostile_class(), "//testcase[1]/failure");
  ASSERT_EQ(bodies.size(), hostile_texts.size());
  for (std::size_t index = 0; index < bodies.size(); ++index)
    EXPECT_THAT(bodies[index], HasSubstr(hostile_texts[index]));
}

nlohmann::json for_gradescope(const std::vector<SubmissionResult>& submissions) {
  return nlohmann::json::parse(gradescope_report(class_of(submissions)));
}

TEST(Gradescope, TheScoreHoldsTheOverrideAndAllOutputIsText) {
  const auto report = for_gradescope({wrong_student("wrong", "1")});
  EXPECT_EQ(report["score"], 45);
  for (const char* key : {"output_format", "test_output_format", "test_name_format"})
    EXPECT_EQ(report[key], "text");
  std::vector<std::string> tests;
  for (const auto& test : report["tests"])
    tests.push_back(test.value("name", "") + " " + test.value("status", "") + " " +
                    std::to_string(test.value("score", -1)));
  EXPECT_THAT(tests, ElementsAre("samples passed -1", "group small passed 40", "group large failed 0",
                                 "counterexample (does not change the mark) failed -1"));
}

TEST(Gradescope, OnlyOneJudgedSubmissionGetsAScore) {
  const std::vector<SubmissionResult> all = small_class().submissions;
  EXPECT_EQ(for_gradescope({all[3]})["score"], 0);
  for (const auto& report : {for_gradescope({all[2]}), for_gradescope(all), for_gradescope({})})
    EXPECT_FALSE(report.contains("score") || report.contains("tests")) << report;
  EXPECT_THAT(for_gradescope({all[2]}).value("output", ""), HasSubstr("the checker crashed"));
  EXPECT_THAT(for_gradescope(all).value("output", ""), Not(HasSubstr("wrong answer")));
}

// The lines of a log that the runner obeys.
std::vector<std::string> obeyed(const Results& results) {
  const std::string log = github_log(results, class_table(results, Style()), "token");
  EXPECT_THAT(log, StartsWith("::stop-commands::token\n" + class_table(results, Style()) + "::token::\n"));
  const std::vector<std::string_view> lines = split_lines(log);
  return {std::ranges::find(lines, "::token::") + 1, lines.end()};
}

TEST(GitHub, AClassAnnotatesOnlyJudgeErrorsAndWarnings) {
  EXPECT_THAT(obeyed(small_class()),
              ElementsAre(AllOf(StartsWith("::error title=unlucky%3A judge error::"),
                                HasSubstr("the checker crashed")),
                          "::warning title=kaktus::right and wrong handed in the same file"));
}

TEST(GitHub, AnnotationsNameTheFileAndEscapeWhatEndsThem) {
  const Results results{.submissions = {{.name = "./a,b::c",
                                         .file = "m.py",
                                         .verdict = Verdict::compile_error,
                                         .message = "100%\n::error::taken"}}};
  EXPECT_THAT(obeyed(results),
              ElementsAre(AllOf(StartsWith("::error file=a%2Cb%3A%3Ac/m.py,title=./a%2Cb%3A%3Ac%3A"),
                                HasSubstr("100%25%0A"))));
  EXPECT_THAT(obeyed(hostile_class()),
              AllOf(SizeIs(hostile_texts.size()), Each(StartsWith("::warning title=kaktus::"))));
}

TEST(GitHub, KeepsWithinTheCaps) {
  std::string long_text;
  for (int count = 0; count < 2000; ++count) long_text += "탈";
  const Results results =
      class_of(std::vector(3000, unjudged_student(long_text, "1", Verdict::judge_error, "x" + long_text)));
  const std::vector<std::string> lines = obeyed(results);
  EXPECT_THAT(lines, AllOf(SizeIs(10), Each(SizeIs(::testing::Lt(4096)))));
  EXPECT_THAT(lines.back(), HasSubstr("2991 more"));
  const std::string summary = github_summary(results);
  EXPECT_LT(summary.size(), mib);
  EXPECT_TRUE(contains(summary, "does not fit"));
  EXPECT_FALSE(decode(summary + join(lines, "")).replaced);
}

TEST(GitHub, TheSummaryFencesWhatStudentsWrote) {
  const Results results{
      .submissions = {{.name = "``` | @a\nb", .verdict = Verdict::compile_error, .message = "````\n# big"}}};
  EXPECT_THAT(github_summary(results), AllOf(HasSubstr("\n| ```` ``` \\| @a b ```` | CE |"),
                                             HasSubstr("\n`````text\n"), HasSubstr("# big\n`````\n")));
}

}  // namespace
}  // namespace kaktus::testing
