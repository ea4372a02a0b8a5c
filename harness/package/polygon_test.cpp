#include "harness/judge/scoring.hpp"
#include "harness/package/testing.hpp"
#include "harness/testset/auditor.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

class Polygon : public testing::SavedProblem {
 protected:
  Polygon() {
    ::setenv("XDG_CACHE_HOME", (path() / "cache").c_str(), 1);
    write("p/files/check.py", "");
    write("p/files/gen.py",
          "import sys\nprint(sys.argv[1] if len(sys.argv) == 2 else int(sys.argv[2]) % 200)");
    write("p/files/val.py", "import sys\nsys.exit(int(input()) > (9 if 'small' in sys.argv else 99))");
    write("p/solutions/main.py", "print(2 * int(input()))");
  }
  ~Polygon() override { ::unsetenv("XDG_CACHE_HOME"); }

  void save(const Words& tests, const std::string& groups = "") const {
    write("p/problem.xml", R"(<?xml version="1.0" encoding="utf-8"?><problem short-name="twice">
<names><name language="russian" value="Dva"/><name language="english" value="Twice"/></names>
<judging input-file="" run-count="1"><testset name="tests">
<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<test-count>)" + std::to_string(tests.size()) +
                               "</test-count><tests><test " + join(tests, "/><test ") + "/></tests><groups>" +
                               groups + R"(</groups></testset></judging>
<files><resources><file path="files/words.txt"/></resources>
<executables><executable><source path="files/gen.py"/></executable></executables></files>
<assets><checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
<validators><validator><source path="files/val.py"/></validator></validators>
<solutions><solution tag="main"><source path="solutions/main.py"/></solution></solutions></assets></problem>)");
  }

  void edit(const std::string& from, const std::string& to) const {
    write("p/problem.xml", replace_all(read("p/problem.xml"), from, to));
  }

  // `passes` has a letter for each test, and "y" passes.
  double points_for(const std::string& passes) const {
    std::vector<bool> passed;
    for (const char letter : passes) {
      passed.push_back(letter == 'y');
      touch(replace_all("p/tests/0N p/tests/0N.a", "N", std::to_string(passed.size())));
    }
    return score_of_passes(set_at("p"), passed).points;
  }
};

TEST_F(Polygon, BringsItsLimitsProgramsAndStoredTests) {
  save({"sample='true'", "cmd='gen 5'"});
  touch("p/tests/01 p/tests/01.a p/tests/02 p/tests/02.a p/files/example.in p/files/example.out");
  const Problem problem = problem_at("p");
  EXPECT_EQ(problem.name + " " + problem.title, "twice Twice");
  EXPECT_EQ(problem.rules.limits.time, 1500ms);
  EXPECT_EQ(problem.rules.limits.memory_bytes, 64 * mib);
  EXPECT_EQ(problem.checker.programs.at(0).convention, Convention::testlib);
  EXPECT_EQ(cases_at("p"), "p/tests/01>p/tests/01.a p/tests/02>p/tests/02.a");
  EXPECT_TRUE(set_at("p").cases.at(0).is_sample);
  EXPECT_FALSE(set_at("p").cases.at(1).is_sample);
  touch("p/1.in p/1.ans");
  EXPECT_THAT(warnings_at("p"), HasSubstr("name its problem.xml"));
  EXPECT_EQ(set_at("p/problem.xml").cases.size(), 2);
}

TEST_F(Polygon, MakesWhatItDoesNotStore) {
  save({"method='manual'", "cmd='gen 20'"});
  write("p/tests/01", "3\r\n");
  write("p/tests/02.a", "for another input");
  EXPECT_EQ(cases_at("p"), "3\n>6\n 20\n>40\n");
  write("p/solutions/main.py", "print(int(input()) + 1)");
  EXPECT_EQ(cases_at("p"), "3\n>4\n 20\n>21\n");
  edit("cmd=", "group='small' cmd=");
  EXPECT_THAT(testing::error_of<JudgeError>([&] { cases_at("p"); }),
              HasSubstr("test 2: `gen 20` made an invalid input"));
}

TEST_F(Polygon, AGeneratorWithoutASeedGivesOneSet) {
  save({"cmd='gen'"});
  write("p/files/gen.py", "import random\nprint(-random.getrandbits(64))");
  const std::string first = cases_at("p");
  EXPECT_EQ(cases_at("p"), first);
}

TEST_F(Polygon, AnInteractiveAnswerIsWhatTheInteractorWrites) {
  save({"cmd='gen 4'"});
  edit("<validators>", "<interactor><source path='talk.py'/></interactor><validators>");
  write("p/talk.py",
        "import sys\nprint(open(sys.argv[1]).read(), flush=True)\nopen(sys.argv[2], 'w').write('got ' + "
        "input())");
  EXPECT_EQ(cases_at("p"), "4\n>got 8");
}

TEST_F(Polygon, AGeneratorIsAFamilyThatStaysValid) {
  save({"cmd='gen 5'"});
  const Problem problem = problem_at("p");
  EXPECT_EQ(problem.generate_case(problem.family("gen"), 42, 0).answer, "84\n");
  EXPECT_EQ(problem.generate(problem.family("gen"), 150, 0), "5\n");
}

TEST_F(Polygon, WithoutPointsItIsAllOrNothing) {
  save({"group='a' points='0.0'", "group='b'"});
  EXPECT_EQ(points_for("yy"), 100);
  EXPECT_EQ(points_for("ny"), 0);
}

TEST_F(Polygon, PointsFollowPoliciesAndDependencies) {
  save(
      {"group='a' sample='true' points='1'", "group='b' points='2'", "group='c' points='8'",
       "group='b' points='4'", "group='c' points='16'", "points='32'"},
      "<group name='c' points-policy='each-test'><dependencies><dependency group='b'/></dependencies></group>"
      "<group name='b' points='6.0' points-policy='complete-group'>"
      "<dependencies><dependency group='a'/></dependencies></group>");
  EXPECT_EQ(points_for("yyyyyy"), 63);
  EXPECT_EQ(points_for("yynyyn"), 23);
  EXPECT_EQ(points_for("yyynyy"), 33);
  EXPECT_EQ(points_for("nyyyyy"), 32);
  const std::string before = problem_at("p").settings();
  edit("points='32'", "points='30'");
  EXPECT_NE(problem_at("p").settings(), before);
}

TEST_F(Polygon, TagsBecomePromises) {
  save({""});
  edit("</solutions>",
       "<solution tag='rejected'><source path='files/gen.py'/></solution>"
       "<solution tag='accepted'><source path='files/gen.py' type='python.2'/></solution>"
       "<solution tag='do-not-run'><source path='files/gen.py'/></solution></solutions>");
  Words shown;
  for (const ListedExample& one : problem_at("p").files.listed_examples)
    shown.push_back(one.verdict_folder + ":" + one.why_skipped);
  EXPECT_THAT(shown, ::testing::ElementsAre("accepted:", "rejected:", "accepted:it is Python 2",
                                            HasSubstr("do-not-run")));
}

TEST_F(Polygon, ARejectedSolutionMustFailSomehow) {
  save({""});
  edit("</solutions>",
       "<solution tag='rejected'><source path='crash.py'/></solution>"
       "<solution tag='rejected'><source path='files/check.py'/></solution></solutions>");
  touch("p/tests/01 p/tests/01.a");
  write("p/crash.py", "exit(1)");
  const Problem problem = problem_at("p");
  std::vector<Example> examples = examples_of(problem);
  EXPECT_EQ(examples.at(0).promised, Verdict::accepted);
  examples.erase(examples.begin());
  Audit audit;
  audit_examples(problem, set_at("p"), examples, problem.programs.workshop->builder(), {.jobs = 1}, audit);
  EXPECT_EQ(audit.examples.at(0).promised, Verdict::runtime_error);
  EXPECT_TRUE(audit.examples.at(1).survives());
}

TEST_F(Polygon, WhatWouldBeMisjudgedIsRefused) {
  for (const auto& [from, to, words] : std::vector<std::array<std::string, 3>>{
           {"run-count=\"1\"", "run-count='2'", "twice"},

           {"</judging>", "<testset name='big'><tests><test/></tests></testset></judging>", "\"big\""},
           {"<assets>", "<assets><scorer><source/></scorer>", "<scorer>"},
           {"<resources>", "<resources><file><assets><asset name='solution'/></assets></file>", "graders"},
           {"python.3", "python.2", "check.py cannot be run, as it is Python 2"},
           {"files/check.py", "../p/files/check.py", "not inside"},
           {"tests/%02d<", "tests/%s<", "not a pattern"},
           {"<test-count>1", "<test-count>2", "<test-count>"},
           {">1500<", "><", "<time-limit>"},
           {"<groups>", "<groups><group name='a' points-policy='best'/>", "policy \"best\""},
           {"<groups>", "<groups><group name='a' points='5'/>", "its tests have 0"},
           {"<groups>", "<groups><group><dependencies><dependency group='z'/></dependencies></group>",
            "not exist"},
           {"cmd='gen 5'", "", "tests/01 is missing, and no command"},
           {"cmd=", "from-file='1' cmd=", "several tests"},
           {"gen 5", "gen words.txt", "reads the resource words.txt"},
           {"gen 5", "gen 5 | gen", "pipes"},
           {"gen 5", "other 5", "no generator other"},
           {"tag=\"main\"", "", "no main solution"},
           {"</problem>", "", "not XML"}}) {
    save({"cmd='gen 5'"});
    edit(from, to);
    EXPECT_THAT(refusal_at("p"), HasSubstr(words)) << to;
  }
}

TEST_F(Polygon, ACheckersPointsAreOutOfTheTestsOwnOrOutOfAHundred) {
  save({"points='40'", "points='10'"});
  touch("p/tests/01 p/tests/01.a p/tests/02 p/tests/02.a");
  write("p/files/check.py", "import sys\nprint('points 10', file=sys.stderr)\nsys.exit(7)");
  const auto ruling_on = [&](std::size_t test) {
    return problem_at("p").checker.check(set_at("p").cases.at(test).load(), "");
  };
  EXPECT_EQ(ruling_on(0).score, 0.25);
  EXPECT_TRUE(ruling_on(1).accepted);
  EXPECT_EQ(score_of(set_at("p"), {{Verdict::wrong_answer, 0.25}, {Verdict::accepted}}).points, 20);
  edit("input-file", "treat-points-from-checker-as-percent='true' input-file");
  EXPECT_EQ(ruling_on(1).score, 0.1);
}

}  // namespace
}  // namespace kaktus
