#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

// The problem "sum": print 1 + ... + n. Its one sample, 0, shows no fault.
class Repairs : public CommandLine {
 protected:
  Repairs() {
    write("sum/problem.yaml", "format: 1\nname: sum\ninput:\n  - line: {n: 0..60}\nreference: right.py\n");
    write("sum/right.py", "n = int(input())\nprint(n * (n + 1) // 2)\n");
  }

  void write_cases(const std::vector<int>& numbers) const {
    for (const int number : numbers) {
      write("cases/" + std::to_string(number) + ".in", std::to_string(number) + "\n");
      write("cases/" + std::to_string(number) + ".ans", std::to_string(number * (number + 1) / 2) + "\n");
    }
  }

  const std::string stress = "kaktus stress sum --seed 1 --repair-time 10m ";
  const std::string stops_short =
      "n = int(input())\ns = 0\ni = 1\nwhile i < n:\n    s += i\n    i += 1\nprint(s)\n";
};

TEST_F(Repairs, StressShowsTheEditAndSavesAPatchForTheFileAsItWasSaved) {
  const std::string saved =
      "\xEF\xBB\xBF#include <stdio.h>\r\nint main() {\r\n  int n, s = 0;\r\n  scanf(\"%d\", &n);\r\n"
      "  for (int i = 1; i < n; i++) s += i; // \xB0\xA1\r\n  printf(\"%d\\n\", s);\r\n}";
  write("mine.c", saved);
  const Ran ran = run(stress + "mine.c --out found --json results.json");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out,
              ::testing::ContainsRegex("expected +actual.*Line 5 is probably wrong. With this change it "
                                       "passed [0-9,]+ new inputs:\n  -   for .int i = 1; i < n;"));
  EXPECT_EQ(ran.out.find("input:"), ran.out.rfind("input:"));
  EXPECT_EQ(read_file(path() / "mine.c", kib), saved);
  const Json repair = Json::parse(read_file(path() / "results.json", mib))["submissions"][0]["repair"];
  EXPECT_EQ(repair["file"], "mine.c");
  EXPECT_EQ(repair["line"], 5);
  EXPECT_GT(repair["inputs_passed"], 30);
  EXPECT_LE(repair["inputs_passed"], 61);

  if (run("command -v patch").exit_code != 0) GTEST_SKIP() << "patch is not installed";
  EXPECT_EQ(run("patch <found/repair.patch").exit_code, 0);
  EXPECT_EQ(read_file(path() / "mine.c", kib), replace_all(saved, "i < n", "i <= n"));
}

TEST_F(Repairs, TwoFaultsTakeAPairOfEdits) {
  write("mine.py",
        "n = int(input())\ns = n * (n + 1) // 2\nif n < 30:\n    print(s + 1)\nelse:\n    print(-s)\n");
  const std::string patch = submission(stress + "mine.py").at("repair").at("patch");
  EXPECT_THAT(patch, ::testing::ContainsRegex("\n-    print.s \\+ 1.\n.*\n-    print.-s.\n"));
}

TEST_F(Repairs, JudgeExplainsFromCasesAloneAndSaysSo) {
  write_cases({0, 1, 2, 7});
  write("mine.py", stops_short);
  const std::string judge = "kaktus judge cases mine.py --explain --repair-time 10m";
  const Ran ran = run(judge);
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("Line 4 is probably wrong. With this change it passed 4 stored cases:"),
                    HasSubstr("+ while i <= n:"), HasSubstr("weaker evidence")));
  const Json hidden = submission(judge + " --reveal samples").at("repair");
  EXPECT_EQ(hidden["line"], 4);
  EXPECT_FALSE(hidden.contains("patch"));
}

TEST_F(Repairs, WithoutAnEditThatHoldsALineIsOnlySuspected) {
  write_cases({0, 1, 2, 3, 4, 50, 60});
  write("mine.py",
        "n = int(input())\nif n.bit_length().bit_length() == 3 and n // 10:\n    print(abs(hash('')))\n"
        "    exit()\nprint(sum(range(n + 1)[:9]))\n");
  const Json found = submission("kaktus judge cases mine.py --explain --repair-time 10m");
  EXPECT_FALSE(found.contains("repair"));
  EXPECT_EQ(found.at("suspect_lines").at(0).at("line"), 2);
  EXPECT_EQ(found["suspect_lines"][0]["evidence"],
            "it sends every failing input to line 3, and 0 of the 5 that pass");
  EXPECT_EQ(found["suspect_lines"].at(1).at("line"), 3);
}

TEST_F(Repairs, ACrashWithoutAnAnswerGetsNoEdit) {
  write("bare/problem.yaml", "format: 1\nname: sum\ninput:\n  - line: {n: 0..60}\n");
  write("mine.py", "n = int(input())\nprint(1 // (n - 7))\n");
  const Json found = submission("kaktus stress bare mine.py --seed 1 --repair-time 10m");
  EXPECT_EQ(found.at("counterexample").at("crash").at("line"), 2);
  EXPECT_FALSE(found.contains("repair"));
}

TEST_F(Repairs, ItsTimeIsChecked) {
  write("mine.py", stops_short);
  EXPECT_FALSE(submission("kaktus stress sum mine.py --repair-time 0").contains("repair"));
  expect_exit(2, "kaktus stress sum mine.py --repair-time soon", "--repair-time: \"soon\" is not a time");
  expect_exit(2, "KAKTUS_REPAIR_TIME=soon kaktus stress sum mine.py", "KAKTUS_REPAIR_TIME");
  write_cases({1});
  expect_exit(2, "kaktus judge cases mine.py --repair-time 1s", "needs --explain");
}

}  // namespace
}  // namespace kaktus::testing
