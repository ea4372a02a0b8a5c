#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

class Checkers : public CommandLine {
 protected:
  void SetUp() override {
    write("p/1.in", "7\n");
    write("p/1.ans", "14\n");
  }

  Json judged(const std::string& solution, const std::string& options) const {
    write("s.py", solution);
    return submission("kaktus judge p s.py " + options);
  }
};

TEST_F(Checkers, OptionsAndYamlChooseTheComparison) {
  EXPECT_THAT(judged("print(14.0001)", "").at("notes").dump(), HasSubstr("--tolerance"));
  EXPECT_EQ(judged("print(14.0001)", "--tolerance 1e-3").at("verdict"), "AC");
  EXPECT_EQ(judged("print('nan')", "--tolerance 1e9").at("verdict"), "WA");
  EXPECT_EQ(judged("print('\\n14')", "--compare tokens").at("verdict"), "AC");
  EXPECT_EQ(judged("print('14 ')", "--compare exact").at("verdict"), "WA");
  write("p/problem.yaml", "name: p\ncompare: {absolute_tolerance: 0.5}");
  EXPECT_EQ(judged("print(14.4)", "").at("verdict"), "AC");
  EXPECT_EQ(judged("print(15)", "").at("cases").at(0).at("differences").at(0).at("expected"), "14");
}

TEST_F(Checkers, EachConventionHasItsOrderAndItsCodes) {
  write("k.py",
        "import sys\n_, given, answer, feedback, flag = sys.argv\nopen(feedback + 'judgemessage.txt', "
        "'w').write(open(given).read().strip() + flag + open(answer).read())\nsys.exit(int(input()))");
  write("t.py",
        "import sys\n_, given, output, answer = sys.argv\nprint(open(given).read().strip() + '!' + "
        "open(answer).read(), file=sys.stderr)\nsys.exit(int(open(output).read()))");
  const std::map<std::string, std::map<std::string, std::string>> verdicts{
      {"--checker 'k.py !'", {{"42", "AC"}, {"43", "WA"}, {"0", "JE"}, {"1", "JE"}, {"'x'", "JE"}}},
      {"--checker t.py --convention testlib",
       {{"0", "AC"}, {"1", "WA"}, {"2", "WA"}, {"3", "JE"}, {"7", "JE"}, {"42", "JE"}, {"'x'", "JE"}}}};
  for (const auto& [options, by_code] : verdicts) {
    for (const auto& [code, verdict] : by_code) {
      const Json result = judged("print(" + code + ")", options);
      EXPECT_EQ(result.at("verdict"), verdict) << options << code;
      if (verdict == "WA") EXPECT_EQ(result.at("cases").at(0).at("message"), "7!14");
    }
  }
}

TEST_F(Checkers, ATestlibCheckersPartialPointsCount) {
  write("p/t.py",
        "import sys\nwords = open(sys.argv[2]).read()\nprint(words, file=sys.stderr)\nsys.exit(7 if 'points' "
        "in words else 0)");
  const std::string checker = "name: p\nchecker: {run: t.py, convention: testlib";
  write("p/problem.yaml", checker + "}");
  for (const auto& [words, verdict, score] : {std::tuple{"points 0.25 near", "WA", 25},
                                              {"points 1", "AC", 100},
                                              {"points 0", "WA", 0},
                                              {"partially correct (40) near", "WA", 40}}) {
    const Json result = judged(std::string("print('") + words + "')", "");
    EXPECT_EQ(result.at("verdict"), verdict) << words;
    EXPECT_EQ(result.at("score"), score) << words;
  }
  EXPECT_THAT(judged("print('points 5')", "").at("message").get<std::string>(), HasSubstr("full_points"));
  write("p/problem.yaml", checker + ", full_points: 20}");
  EXPECT_EQ(judged("print('points 5')", "").at("score"), 25);
}

TEST_F(Checkers, AChangedCheckerGradesAgain) {
  write("class/ann.py", "");
  const std::string grade =
      " >c.py; XDG_CACHE_HOME=$PWD/cache kaktus grade p class --checker c.py --out marks --sandbox "
      "best-effort";
  expect_exit(0, "echo 'exit(42)'" + grade, "100/100");
  expect_exit(0, "echo 'exit(43)'" + grade, " 0/100");
  expect_exit(3, "echo 'exit(0)'" + grade, "42 accepts");
}

struct Exchange {
  const char* name;
  const char* interactor;  // after it has read n from its input
  const char* solution;
  const char* verdict;
};

class Interactive : public Checkers, public ::testing::WithParamInterface<Exchange> {};

constexpr const char* asks = "print(n, flush=True); sys.exit(42 if sys.stdin.readline() == '14\\n' else 43)";

TEST_P(Interactive, BlamesTheRightSide) {
  write("p/problem.yaml", "name: p\nlimits: {time: 300ms, program_time: 2s}\ninteractor: i.py");
  write("p/i.py",
        std::string("import sys, time\nn = int(open(sys.argv[1]).read())\n") + GetParam().interactor);
  const Json result = judged(std::string("import os, sys, time\n") + GetParam().solution, "");
  EXPECT_EQ(result.at("verdict"), GetParam().verdict) << result.dump(2);
}

INSTANTIATE_TEST_SUITE_P(
    , Interactive,
    ::testing::Values(
        Exchange{"right", asks, "print(2 * int(input()))", "AC"}, Exchange{"wrong", asks, "print(0)", "WA"},
        Exchange{"silent", asks, "", "WA"},
        Exchange{"wrong_and_then_endless", asks, "print(0, flush=True)\nwhile True: pass", "WA"},
        Exchange{"wrong_and_then_reads", asks, "input(); print(0); input()", "WA"},
        Exchange{"crashes", asks, "sys.exit(1)", "RE"},
        Exchange{"right_and_then_crashes", asks, "print(14, flush=True); sys.exit(1)", "RE"},
        Exchange{"does_not_flush", asks, "sys.stdout.write('14\\n'); os.read(0, 9); os.read(0, 9)", "TLE"},
        Exchange{"prints_without_end", "sys.stdin.buffer.read(); sys.exit(42)",
                 "while True: os.write(1, bytes(65536))", "OLE"},
        Exchange{"both_write_before_reading",
                 "print('x' * 500000); sys.exit(42 if len(input()) == 500000 else 43)",
                 "print('y' * 500000); input()", "AC"},
        Exchange{"closes_its_output", "sys.stdin.read(); print(1); sys.exit(42)",
                 "os.close(1); sys.stdin.read()", "AC"},
        Exchange{"closes_its_output_and_is_rejected", asks, "os.close(1); sys.stdin.read()", "WA"},
        Exchange{"asks_without_end", "for line in sys.stdin: print(n, flush=True)\nsys.exit(43)",
                 "while True: print('?', flush=True); input()", "TLE"},
        Exchange{"interactor_is_slow", "time.sleep(2.2); print(n, flush=True); input(); sys.exit(42)",
                 "print(input())", "AC"},
        Exchange{"interactor_crashes", "sys.exit(1)", "input()", "JE"},
        Exchange{"interactor_spins", "while True: pass", "input()", "JE"},
        Exchange{"interactor_sleeps", "time.sleep(99)", "input()", "JE"},
        Exchange{"interactor_trips_over_a_crash", "input()", "sys.exit(1)", "RE"}),
    [](const auto& row) { return row.param.name; });

TEST_F(Checkers, ATestlibInteractorLeavesItsOutputToTheChecker) {
  write("i.py", "import sys\nprint(open(sys.argv[1]).read(), end='')\nopen(sys.argv[2], 'w').write(input())");
  write("c.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))");
  const std::string options = "--interactor i.py --checker c.py --convention testlib";
  EXPECT_EQ(judged("print(2 * int(input()))", options).at("verdict"), "AC");
  EXPECT_EQ(judged("print(3 * int(input()))", options).at("cases").at(0).at("transcript"), "< 7\n> 21");
}

}  // namespace
}  // namespace kaktus::testing
