#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

class Guessing : public CommandLine {
 protected:
  void SetUp() override { run("cp -r $EXAMPLES/../../../configs/examples/from-samples/* ."); }
};

TEST_F(Guessing, FindsAFailureFromSamplesAloneAndSaysThatItIsAGuess) {
  const Ran ran = run("kaktus stress samples mine.c --reference accepted.c --seed 1 --json found.json");
  EXPECT_EQ(ran.exit_code, 1) << ran.err;
  EXPECT_THAT(ran.out, AllOf(HasSubstr("This input is a guess"), HasSubstr("{array: a, length: n")));
  const Json found = Json::parse(read("found.json"))["submissions"][0]["counterexample"];
  EXPECT_EQ(found["guessed"], true);
  // Shrinking keeps away from one book and a limit of 1, which no sample has.
  EXPECT_THAT(found["input"].get<std::string>(), ::testing::StartsWith("2 2\n"));
  expect_exit(0, "kaktus stress samples accepted.c --reference accepted.c --count 150",
              "followed this guess");
}

TEST_F(Guessing, ASampleThatFailsIsNoGuess) {
  write("zero.py", "print(0)");
  const Json found = submission("kaktus stress samples zero.py --reference accepted.c")["counterexample"];
  EXPECT_EQ(found["input"], read("samples/1.in"));
  EXPECT_FALSE(found.contains("guessed"));
}

TEST_F(Guessing, ReportsAReferenceThatMissesASampleBeforeAnySearch) {
  write("zero.py", "print(0)");
  expect_exit(3, "kaktus stress samples mine.c --reference zero.py",
              "zero.py does not give a sample's answer");
}

TEST_F(Guessing, DoesWithoutTheChecksOfAReferenceThatHangsUnderThem) {
  write("hangs.c", "#include <stdio.h>\n#ifdef __SANITIZE_ADDRESS__\n#define printf(...) for (;;)\n#endif\n" +
                       read("accepted.c"));
  expect_exit(1, "kaktus stress samples mine.c --reference hangs.c --seed 1", "This input is a guess");
}

TEST_F(Guessing, SuggestsACheckerWhereTheOrderDiffers) {
  write("order/1.in", "3\n10 10 30\n");
  write("order/1.ans", "10 10 30\n");
  write("rising.py", "input(); print(*sorted(map(int, input().split())))");
  write("odd_first.py", "input(); print(*sorted(map(int, input().split()), key=lambda v: (v % 2 == 0, v)))");
  expect_exit(1, "kaktus stress order odd_first.py --reference rising.py --seed 1", "may need a checker");
}

TEST_F(Guessing, OnlyASavedDescriptionGivesMarksOrCases) {
  expect_exit(0, "kaktus judge samples mine.c --reference accepted.c", "100/100");
  expect_exit(2, "kaktus gen samples --reference accepted.c --out set", "has no generator");
  expect_exit(
      0, "kaktus describe samples --reference accepted.c > samples/problem.yaml; cat samples/problem.yaml",
      "# guessed from n = 3..6");
  expect_exit(1, "kaktus gen samples --out set && kaktus judge samples mine.c --cases set", "wrong answer");
  EXPECT_FALSE(submission("kaktus stress samples mine.c --seed 1")["counterexample"].contains("guessed"));
  expect_exit(0,
              "sed -i 's/n: 1..12/n: 1..5/' samples/problem.yaml; kaktus stress samples accepted.c --count 5",
              "breaks the problem's own rules");
}

TEST_F(Guessing, ASavedGuessGivesNoMarkAndIsNoSample) {
  expect_exit(1, "kaktus stress samples mine.c --reference accepted.c --seed 1 --out samples",
              "samples/guessed-");
  EXPECT_EQ(
      submission("kaktus stress samples mine.c --reference accepted.c --seed 1")["counterexample"]["guessed"],
      true);
  expect_exit(
      2, "mkdir class; cp mine.c class/ann.c; cp mine.c class/bo.c; kaktus grade samples class --out marks",
      "was guessed from samples");
}

TEST_F(Guessing, NamesTheRulesThatMayHoldByChance) {
  write("rising/1.in", "4\n20 30 50 70\n");
  write("rising/1.ans", "70\n");
  write("last.py", "input(); print(input().split()[-1])");
  expect_exit(0, "kaktus stress rising last.py --reference last.py --count 20",
              "these rules: sorted, distinct.");
}

TEST_F(Guessing, SaysWhatToDoWhereNothingFits) {
  write("greeting/1.in", "안녕\n");
  write("greeting/1.ans", "hello\n");
  expect_exit(2, "kaktus describe greeting", "--generator");
  expect_exit(2, "mkdir empty; kaktus stress empty mine.c", "save a sample as 1.in");
}

TEST_F(Guessing, WithoutAReferenceLooksForCrashesAndSaysSo) {
  write("divides.py", "n, k = map(int, input().split())\nprint({6: 3}.get(n, 0) + 0 // (n - 4))");
  const Json crashed = submission("kaktus stress samples divides.py --seed 1");
  EXPECT_EQ(crashed["counterexample"]["crash"]["line"], 2);
  EXPECT_EQ(crashed["stress"]["answers_unchecked"], true);
  expect_exit(0, "kaktus stress samples mine.c --count 30", "Answers were not checked");

  write("sum.yaml", "name: sum\ninput: [line: {a: 1..2e9, b: 1..2e9}]\n");
  write("sum.c",
        "#include <stdio.h>\nint main(void) {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n  printf(\"%d\", a "
        "+ b);\n}\n");
  expect_exit(1, "rm -r samples; kaktus stress sum.yaml sum.c --family random --count 100 --seed 1",
              "sum.c:5: signed integer overflow");
}

TEST_F(Guessing, ASmallFaultFallsToTheTiniestInputsOrTheConstants) {
  write("seven.yaml",
        "name: seven\nreference: zero.c\ninput:\n- line: {N: 1..100, M: 1..7}\n"
        "- {matrix: b, rows: N, columns: M, values: 1..1e9}\n");
  write("zero.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }\n");
  write("seven.c", R"(#include <stdio.h>
int main(void) {
  int n, m, x, p = -5, ok = 1;
  scanf("%d %d", &n, &m);
  for (int j = 0; j < m; j++) { scanf("%d", &x); if (j && x != p + 1) ok = 0; p = x; }
  printf("%d\n", n == 1 && m > 1 && ok && (p - 1) % 7 < m - 1);
})");
  EXPECT_EQ(
      submission(
          "rm -r samples; kaktus stress seven.yaml seven.c --seed 1 --count 8000")["counterexample"]["input"],
      "1 2\n7 8\n");
}

TEST_F(Guessing, APromiseAboutTheAnswerHoldsForEveryCaseAndInAnExport) {
  write("half/problem.yaml",
        "name: half\nreference: half.py\ninput:\n- line: {n: 1..999}\n- {promise: it can be halved, never: "
        "-1}\n");
  write("half/half.py", "n = int(input())\nprint(-1 if n % 2 else n // 2)");
  expect_exit(1, "echo 7 | kaktus validate half", "against the promise \"it can be halved\"");
  expect_exit(0,
              "kaktus gen half --out half/cases && ! grep -r -e -1$ half/cases --include '*.ans' && kaktus "
              "export half --out half.zip && "
              "echo 8 | kaktus validate half.zip",
              "valid");
  expect_exit(1, "echo 7 | kaktus validate half.zip", "it can be halved");
}

}  // namespace
}  // namespace kaktus::testing
