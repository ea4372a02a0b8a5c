// Groups with rules of their own, and what else a setter puts into a set.

#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

// The problem "p": twice the number.
class Setting : public CommandLine {
 protected:
  Setting() {
    write("p/right.py", "print(2 * int(input()))");
    write("p/gen.py", "import sys\nprint(int(sys.argv[1]) + len(sys.argv))");
  }

  void describe(const std::string& more) const {
    write("p/problem.yaml",
          "name: p\ninput: [line: {n: 1..1000}]\nreference: right.py\ncases: cases\n" + more);
  }

  void write_subtasks() const {
    describe(
        "groups:\n- {name: small, points: 30, where: {n: 1..9}, families: {n-min: 1, n-max: 1}}\n"
        "- {name: full, points: 70, includes: small, families: {n-max: 1}}\n");
    write("p/submissions/partially_accepted/digit.py",
          "# @EXPECTED_GROUPS@: small\nprint(2 * int(input()[0]))");
  }

  const std::string gen = "kaktus gen p --out p/cases";
  const std::string audit = "kaktus audit p --mutant-time 0";
};

TEST_F(Setting, AGroupsCasesKeepItsRulesAndCountForThoseThatIncludeIt) {
  write_subtasks();
  expect_exit(0, gen + " && " + gen + " --check", "3 cases");
  EXPECT_EQ(read("p/cases/secret/small/n-max-1.in") + read("p/cases/secret/full/n-max-1.in"), "9\n1000\n");
  write("nine.py", "n = int(input())\nprint(2 * n * (n != 9))");
  for (const char* cases : {"", " --cases p/cases"}) {
    EXPECT_EQ(submission(std::string("kaktus judge p nine.py") + cases).at("score"), 0);
    EXPECT_EQ(submission(std::string("kaktus judge p p/submissions/partially_accepted/digit.py") + cases)
                  .at("score"),
              30);
  }
  expect_exit(1, "cp p/cases/secret/full/n-max-1.* p/cases/secret/small; " + audit, "in the group small");
  expect_exit(2, "kaktus export p --out p.zip", "in the group small");
}

TEST_F(Setting, AGroupWithoutFamiliesTakesAllWithinItsRules) {
  describe("groups: [{name: high, points: 1, where: {n: 990..1000}}]");
  expect_exit(0, gen + " && cat p/cases/secret/high/*.in | sort -n | sed -n '1p;$p'", "990\n1000\n");
  describe("groups: [{name: a, points: 1, includes: b}, {name: b, points: 1}]");
  expect_exit(2, gen, "no group above");
}

TEST_F(Setting, AFoundInputJoinsEverySubtaskThatAllowsIt) {
  describe(
      "groups:\n- {name: a, points: 1, where: {n: 1..9}, families: {n-min: 1}}\n- {name: b, points: 2, "
      "where: {n: 5..99}, families: {n-max: 1}}\n"
      "- {name: c, points: 4, where: {n: 50..99}, families: {n-max: 1}}\n- {name: d, points: 8, includes: a, "
      "families: {n-max: 1}}\n");
  write("seven.py", "n = int(input())\nprint(2 * n * (n != 7))");
  expect_exit(0, gen + " --against seven.py && " + gen + " && " + audit, "6 cases");
  EXPECT_EQ(submission("kaktus judge p seven.py").at("score"), 4);
  expect_exit(1, "sed -i 's/points: 8/points: 9/' p/problem.yaml; kaktus judge p seven.py --cases p/cases",
              "no longer those of the problem's file");
}

TEST_F(Setting, AuditHoldsAPartialSolutionToItsGroups) {
  write_subtasks();
  expect_exit(0, audit, "partially_accepted/digit.py");
  const std::string file = " p/submissions/partially_accepted/digit.py; ";
  expect_exit(1, "sed -i s/small/full/" + file + audit, "it wins small, and loses full");
  expect_exit(1, "sed -i s/full/huge/" + file + audit, "no group huge");
  expect_exit(1, "sed -i 1d" + file + audit, "names no groups");
}

TEST_F(Setting, ExportKeepsSubtasksAndTheSolutionsThatShowThem) {
  write_subtasks();
  write("p/submissions/time_limit_exceeded/slow.py", "n = int(input())\nwhile n > 9: pass\nprint(2 * n)");
  expect_exit(0, "kaktus export p --out plain --time-limit 300ms && ls plain/submissions/time_limit_exceeded",
              "slow.py");
  expect_exit(0, "kaktus export p --out x --scoring --time-limit 300ms && kaktus audit x --mutant-time 0",
              "partially_accepted/slow.py");
  EXPECT_EQ(submission("kaktus judge x p/submissions/partially_accepted/digit.py").at("score"), 30);
  EXPECT_EQ(run("ls x/data/secret/*full/*.in | wc -l").out, "3\n");
  expect_exit(1, "cp x/data/secret/*full/* x/data/secret/*small -n; kaktus audit x --no-examples",
              "from 1 to 9");
}

TEST_F(Setting, ExportKeepsPartialPoints) {
  describe(
      "checker: {run: t.py, convention: testlib, full_points: 8}\ngroups: [{name: a, points: 60, families: "
      "{n-max: 1}}]");
  write("p/t.py",
        "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read():\n  print('points 2', "
        "file=sys.stderr)\n  sys.exit(7)");
  write("zero.py", "print(0)");
  EXPECT_EQ(submission("kaktus judge p zero.py").at("score"), 15);
  EXPECT_EQ(submission("kaktus export p --scoring --out x >&2; kaktus judge x zero.py").at("score"), 15);
  EXPECT_EQ(submission("kaktus judge x p/right.py").at("score"), 60);
  EXPECT_EQ(submission("kaktus export p --out y >&2; kaktus judge y zero.py").at("verdict"), "WA");
}

TEST_F(Setting, GenAnswersInputsByHandAndExactCommands) {
  describe("groups: [{name: a, points: 1, commands: [gen.py 40, gen.py 40 7]}]");
  write("p/cases/secret/a/mine.in",
        "\xef\xbb\xbf"
        "21 \r\n");
  expect_exit(0, gen + " && " + gen + " --check", "3 cases");
  EXPECT_EQ(run("cd p/cases/secret/a; cat command-1.in command-2.in mine.in mine.ans").out,
            "42\n43\n21\n42\n");
  expect_exit(1, "echo 5 >p/cases/secret/a/mine.in; " + gen + " --check", "mine.in has changed");
  expect_exit(0, gen + " && cat p/cases/secret/a/mine.ans", "10\n");
  expect_exit(2, "echo 0 >p/cases/secret/a/mine.in; " + gen, "mine.in is not a valid input");
  EXPECT_EQ(read("p/cases/secret/a/mine.in"), "0\n");
  expect_exit(0, "rm p/cases/secret/a/mine.in; " + gen + " && " + gen + " --check", "2 cases");
}

TEST_F(Setting, AuditRunsTheTestsOfTheValidatorAndTheChecker) {
  write("p/problem.yaml", "name: p\ninput: [line: {n: 1..3}]\nreference: right.py\n");
  for (const auto& [name, text] : std::map<std::string, std::string>{{"invalid_input/high.in", "4\n"},
                                                                     {"valid_output/a.in", "2\n"},
                                                                     {"valid_output/a.out", "4 \n"},
                                                                     {"invalid_output/a.in", "2\n"},
                                                                     {"invalid_output/a.out", "5\n"}})
    write("p/" + name, text);
  expect_exit(0, audit, "Tests of the validator and the checker: 3");
  const Json found = results(
      "echo 3 >p/invalid_input/high.in; echo 4 >p/invalid_output/a.out; echo 5 >p/valid_output/a.out; " +
      audit);
  EXPECT_THAT(
      found.at("bad_files").dump(),
      AllOf(HasSubstr("validator accepts"), HasSubstr("checker accepts"), HasSubstr("checker rejects")));
}

TEST_F(Setting, NoTimeLimitIsSuggestedWhereATooSlowSolutionIsAsQuickAsAnAcceptedOne) {
  describe("limits: {time: 200ms}\ngroups: [{name: a, points: 1, families: {n-max: 1}}]");
  write("p/submissions/accepted/a.py", read("p/right.py"));
  write("p/submissions/time_limit_exceeded/b.py", "while True: pass");
  const Json parted = results(audit);
  EXPECT_GE(parted.at("fastest_too_slow").at("cpu_ms"),
            1.5 * parted.at("suggested_time_limit_ms").get<double>());
  write("p/submissions/time_limit_exceeded/b.py", read("p/right.py"));
  expect_exit(1, audit, "No time limit parts");
}

}  // namespace
}  // namespace kaktus::testing
