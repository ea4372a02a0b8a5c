#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

class LoosePrograms : public CommandLine {
 protected:
  void SetUp() override {
    write("gen.py",
          "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(*map(int, sys.argv[2:] or "
          "(50, 50)))\n"
          "print(n)\nprint(*(random.randint(-99, 99) for _ in range(n)))\n");
    write("brute.py",
          "n = int(input())\na = list(map(int, input().split()))\nprint(max(sum(a[i:j + 1]) for j in "
          "range(n) for i in range(j + 1)))\n");
    write("valid.py",
          "import sys\nn, a = sys.stdin.read().splitlines()\nassert 1 <= int(n) == len(a.split()), 'n counts "
          "the numbers'\n");
    write("mine.py",
          "input()\nbest = here = -999\nfor x in map(int, input().split()):\n"
          "    here = here + x if x >= 0 and here > 0 else x\n    best = max(best, here)\nprint(best)\n");
  }

  static std::string stress(const std::string& more) { return "kaktus stress . --seed 7 " + more; }
  const std::string usual = "mine.py --generator gen.py --reference brute.py";
};

TEST_F(LoosePrograms, AValidatorLetsFiftyNumbersShrinkToThree) {
  const Json found = submission(stress(usual + " --validator valid.py"));
  const std::string input = found.at("counterexample").at("input");
  EXPECT_THAT(input, ::testing::StartsWith("3\n"));
  EXPECT_EQ(split_words(input).size(), 4);
  EXPECT_TRUE(found.at("stress").at("warm"));
}

TEST_F(LoosePrograms, WithoutOneTheInputIsTheGeneratorsSmallest) {
  const Json found = submission(stress("mine.py --generator 'gen.py {seed} 6 50' --reference brute.py"));
  const std::string note = found.at("notes").at(0);
  ASSERT_THAT(note, HasSubstr("--validator"));
  const std::string seed = std::to_string(std::stoi(note.substr(note.find("seed ") + 5)));
  EXPECT_EQ(found.at("counterexample").at("input"), run("python3 gen.py " + seed + " 6 50").out);
  EXPECT_THAT(found.at("counterexample").at("input").get<std::string>(), ::testing::StartsWith("6\n"));
}

TEST_F(LoosePrograms, EveryWarmServerPassesTheSeed) {
  write("lib/twice.h", "#define TWICE(x) (2 * (x))\n");
  write("g.c",
        "#include <stdio.h>\n#include <stdlib.h>\n#include \"lib/twice.h\"\nint main(int n, char** a) { "
        "printf(\"%d\\n\", TWICE(atoi(a[n - 1]))); }");
  write("G.java",
        "class G { public static void main(String[] a) { System.out.println(2 * Integer.parseInt(a[a.length "
        "- 1])); } }");
  write("helper.py", "FACTOR = 2");
  write("g.py", "import sys, helper\nprint(helper.FACTOR * int(sys.argv[-1]))");
  write("echo.py", "print(input())");
  write("odd.py", "print(input().replace('40', '41'))");
  for (const std::string generator : {"g.c", "G.java", "g.py"}) {
    const Json found =
        submission(stress("odd.py --count 30 --reference echo.py --generator '" + generator + " first'"));
    EXPECT_EQ(found.at("counterexample").at("input"), "40\n") << generator;
    EXPECT_EQ(found.at("stress").at("cases_run"), 14) << generator;
  }
}

TEST_F(LoosePrograms, AGeneratorThatIgnoresItsSeedIsPointedOut) {
  write("same.py", "print('1\\n5')");
  expect_exit(0, stress("mine.py --generator same.py --reference brute.py --count 30"),
              "only 1 different input");
}

TEST_F(LoosePrograms, AReferenceMayReadInputTxt) {
  write("local.py", "import sys\nsys.stdin = open('input.txt')\n" + read("brute.py"));
  expect_exit(0, stress("brute.py --generator gen.py --reference local.py --count 5"), "No counterexample");
}

TEST_F(CommandLine, SolveAndValidateAskAProblemsOwnPrograms) {
  write("p/problem.yaml", "name: p\nreference: r.py\nvalidator: v.py");
  write("p/r.py", "print(2 * int(input()))");
  write("p/v.py", "exit(int(input()) > 30)");
  expect_exit(0, "echo 21 | kaktus solve p", "42");
  expect_exit(1, "echo 31 | kaktus validate p", "refuses it");
}

TEST_F(LoosePrograms, TheirFailuresAreNeverTheStudents) {
  write("crash.py", "import sys\nsys.exit('my own words')");
  write("abort.c", "#include <stdlib.h>\nint main() { abort(); }");
  write("broken.c", "int main( {");
  write("illegal.py", "print('2\\n1')");
  write("hang.py", "while True: pass");
  write("moody.py", "import os\nprint(os.getpid())");
  write("quick.yaml", "name: q\nlimits: {program_time: 300ms}\ngenerator: gen.py\nreference: hang.py\n");
  const std::map<std::string, std::vector<std::string>> failures{
      {stress("mine.py --generator crash.py --reference brute.py"),
       {"the generator crash.py", "my own words", "seed 7"}},
      {stress("mine.py --generator gen.py --reference crash.py"),
       {"the reference crash.py", "my own words", "seed 7"}},
      {stress("mine.py --generator gen.py --reference broken.c"), {"the reference broken.c does not build"}},
      {stress("mine.py --generator gen.py --reference moody.py"), {"moody.py answers one input differently"}},
      {stress(usual + " --validator abort.c"), {"the validator abort.c", "SIGABRT", "seed 7"}},
      {stress(usual + " --checker crash.py"), {"the checker crash.py", "my own words", "seed 7"}},
      {stress("mine.py --generator illegal.py --reference brute.py --validator valid.py"),
       {"illegal.py made an invalid input", "n counts the numbers", "seed 7"}},
      {"kaktus stress quick.yaml mine.py --seed 7", {"the reference hang.py", "more than 300 ms", "seed 7"}},
      {"kaktus gen quick.yaml --out set", {"the reference hang.py", "seed "}}};
  for (const auto& [command, words] : failures) {
    const Ran ran = run(command + " --jobs 1");
    EXPECT_EQ(ran.exit_code, 3) << command;
    for (const std::string& word : words) EXPECT_THAT(ran.out + ran.err, HasSubstr(word)) << command;
  }
  expect_exit(0, stress("mine.py --generator gen.py --count 5"), "Answers were not checked");
  expect_exit(2, stress("mine.py --generator 'python3 gen.py' --reference brute.py"),
              "name the source alone");
}

TEST_F(LoosePrograms, AFurtherValidatorNarrowsADescription) {
  write("even.py", "import sys\nn = int(input())\nsys.exit(n % 2 or len(set(input().split())) == 1)");
  write("p.yaml",
        "name: p\ninput:\n  - line: {n: 1..30}\n  - {array: a, length: n, values: -9..9}\nreference: "
        "brute.py\nvalidator: even.py\ncases: none\n");
  EXPECT_THAT(
      submission("kaktus stress p.yaml mine.py --seed 1").at("counterexample").at("input").get<std::string>(),
      ::testing::StartsWith("4\n"));
  expect_exit(1, "printf '1\\n5\\n' | kaktus validate p.yaml", "even.py refuses it");
}

TEST_F(LoosePrograms, ABruteForceNeedNotAnswerADescriptionsLargeInputs) {
  write("p.yaml",
        "name: p\nlimits: {program_time: 300ms}\ninput:\n  - line: {n: 1..20000}\n  - {array: a, length: n, "
        "values: -9..9}\nreference: brute.py\n");
  const std::string command =
      "kaktus stress p.yaml $EXAMPLES/../../../configs/examples/max-subarray/reference.py --seed 1 --count "
      "400";
  expect_exit(0, command, "only small ones were tried");
  expect_exit(3, command + " --family largest", "the reference brute.py failed");
}

using ProblemFolder = CommandLine;

TEST_F(ProblemFolder, ANewOneWorksAtOnce) {
  expect_exit(0, "kaktus new mine && sed -i 's/2\\*10^5/2000/' mine/problem.yaml", "kaktus audit mine");
  expect_exit(2, "kaktus new mine", "exists already");
  expect_exit(0, "kaktus judge mine mine/submissions/accepted/kadane.py", "100/100");
  expect_exit(0, "kaktus grade mine mine/submissions/wrong_answer --out marks --sandbox best-effort", "2 WA");
  expect_exit(
      0, "kaktus gen mine --out mine/cases && kaktus gen mine --out mine/cases --check && kaktus audit mine",
      "catches everything");
  for (const std::string fault : {"empty_run", "stops_at_negative"}) {
    const Json found = submission("tail -n +2 mine/submissions/wrong_answer/" + fault +
                                  ".py >student.py; kaktus stress mine student.py --seed 1");
    EXPECT_EQ(found.at("counterexample").at("likely_cause"), fault);
  }
  expect_exit(1, "mkdir weak; cp mine/cases/sample/* weak; kaktus audit mine --cases weak --mutant-time 0",
              "Survivors: wrong_answer/empty_run.py");
}

TEST_F(ProblemFolder, TheGraphExampleHasACheckerThatTakesAnyShortestWay) {
  run("cp -r $EXAMPLES/../../../configs/examples/shortest-path p; sed -i 's/10^5/100/g' p/problem.yaml");
  expect_exit(0, "kaktus audit p --mutant-time 0", "catches everything");
  const Json found =
      submission("kaktus stress p p/submissions/wrong_answer/fewest_roads.py --seed 1").at("counterexample");
  EXPECT_THAT(found.at("input").get<std::string>(), ::testing::StartsWith("3 3\n"));
  EXPECT_THAT(found.at("message").get<std::string>(), HasSubstr("there is a way of length"));
}

TEST_F(ProblemFolder, TheDescribedFloodsReferenceAgreesWithTheBuiltInOne) {
  expect_exit(0, "kaktus judge flood $EXAMPLES/../../../configs/examples/flood/reference.c", "100/100");
  expect_exit(1,
              "kaktus stress $EXAMPLES/../../../configs/examples/flood "
              "$EXAMPLES/wrong_answer/water_source_walkable.cpp --seed 1",
              "KAKTUS");
}

TEST_F(ProblemFolder, AMistakeNamesItsLine) {
  write("a.py", "");
  const std::map<std::string, std::string> mistakes{
      {"reference: gone.py", "p.yaml:2: reference: cannot read the reference gone.py"},
      {"compare: fuzzy", "p.yaml:2: compare: \"fuzzy\" is not one of"},
      {"checker: a.py\ncompare: exact", "p.yaml:3: compare: a checker"},
      {"checker: {run: a.py, convention: dmoj}", "neither kattis nor testlib"},
      {"input:\n  - line: {n: 5..1}", "p.yaml:3:"}};
  for (const auto& [yaml, words] : mistakes) {
    write("p.yaml", "name: p\n" + yaml + "\n");
    expect_exit(2, "kaktus list p.yaml", words);
  }
}

}  // namespace
}  // namespace kaktus::testing
