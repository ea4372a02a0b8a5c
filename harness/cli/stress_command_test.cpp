#include <map>

#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

class Stress : public CommandLine {
 protected:
  // The accepted Python solution, after `before`.
  void write_python(const std::string& name, const std::string& before) const {
    write(name,
          before + "\n" + read_file(source_root() / "cases/flood/submissions/accepted/one_queue.py", mib));
  }
};

TEST_F(Stress, ShowsSavesAndRepeatsACounterexample) {
  const std::string solution = " \"$EXAMPLES\"/wrong_answer/water_source_walkable.cpp ";
  const Ran first =
      run("kaktus stress flood" + solution + "--out saved --jobs 3 --json first.json | tee report");
  EXPECT_THAT(first.out, AllOf(HasSubstr("expected  actual"),
                               HasSubstr("Likely cause (water-source-walkable)"), HasSubstr("hedgehog")));
  const Json found = Json::parse(read("first.json"))["submissions"][0]["counterexample"];
  EXPECT_EQ(found["expected"], "KAKTUS\n");
  EXPECT_EQ(found["input"], run("cat saved/*.in").out);
  EXPECT_EQ(submission("eval \"$(sed -n 's/.*repeat it: //p' report)\" --jobs 1 --cold")["counterexample"],
            found);
  expect_exit(1, "kaktus judge flood" + solution + "--cases saved", "wrong answer");
}

TEST_F(Stress, FindingNothingIsNoProof) {
  expect_exit(0, "kaktus stress flood \"$EXAMPLES\"/accepted/one_queue.py --count 50 --seed 7", "no proof");
}

TEST_F(Stress, GivesTheLineOfACrash) {
  write("a.cpp", "#include <vector>\nint main() {\n  std::vector<int> cells;\n  return cells[3] + 1;\n}\n");
  write("a.c", "int cells[4];\nint main(int count) {\n\n  return cells[count << 28];\n}\n");
  write("my crash.py", "def second():\n  \n  \n  return [][1]\nsecond()\n");
  write(
      "풀이.java",
      "package a.b;\npublic class Other {\n  public static void main(String[] a) {\n    a[1] = \"\";\n}}\n");
  for (const std::string name : {"a.cpp", "a.c", "my crash.py", "풀이.java"}) {
    const Json found = submission("kaktus stress flood " + shell_quoted(name)).at("counterexample");
    EXPECT_EQ(found["verdict"], "RE");
    EXPECT_EQ(found.at("crash")["file"], name);
    EXPECT_EQ(found.at("crash")["line"], 4) << name;
    EXPECT_TRUE(found["likely_cause"].is_null());
  }
}

TEST_F(Stress, ShrinksEveryKindOfBlowUp) {
  for (const auto& [verdict, body] : {std::pair{"TLE", ""}, std::pair{"OLE", "puts(\"more\");"},
                                      std::pair{"MLE", "kept = memset(malloc(1 << 20), 1, 1 << 20);"}}) {
    write("a.c",
          std::string("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nvoid* volatile kept;\n"
                      "int main() { for (;;) { ") +
              body + " } }");
    const Json found = submission("kaktus stress flood a.c --seed 1").at("counterexample");
    EXPECT_EQ(found["verdict"], verdict);
    EXPECT_LE(found["input"].get<std::string>().size(), 10);
  }
}

TEST_F(Stress, PointsOutDebugLinesAndVaryingOutput) {
  write_python("debug.py", "print('start')");
  expect_exit(1, "kaktus stress flood debug.py", "remove debug prints");
  write("random.py", "import random\nprint(random.random())");
  expect_exit(1, "kaktus stress flood random.py", "varies from run to run");
}

TEST_F(Stress, AProgramThatDiffersWarmRunsColdWithANote) {
  write_python("moody.py", "import os\nif 'KAKTUS_WARM' in os.environ: print('warm')");
  const Json result = submission("kaktus stress flood moody.py --count 20");
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_THAT(result["notes"].dump(), HasSubstr("behaves differently warm"));
}

TEST_F(Stress, ALocalFileIsTheInputWarmToo) {
  write_python("local.py", "import sys\nsys.stdin = open('input.txt')");
  const Json result = submission("kaktus stress flood local.py --count 50");
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_EQ(result["stress"]["warm"], true);
}

TEST_F(Stress, CtrlCPrintsTheBestSoFar) {
  write("slow.py", "import time\ntime.sleep(0.1)\nprint(0)");
  // On a terminal, the line of progress says when shrinking has begun.
  write("press.py", R"(import os, pty, signal, subprocess, sys
screen, terminal = pty.openpty()
kaktus = subprocess.Popen(sys.argv[1:], stderr=terminal, env={**os.environ, 'TERM': 'xterm'})
os.close(terminal)
shown = b''
while b'shrinking' not in shown:
    shown += os.read(screen, 4096)
kaktus.send_signal(signal.SIGINT)
sys.exit(kaktus.wait()))");
  const Ran ran = run("python3 press.py kaktus stress flood slow.py --family largest --seed 1 --cold");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("before the interruption"), HasSubstr("input:")));
}

TEST_F(Stress, NamesAMissingReturnAndNotWhereItLeads) {
  write_doubling_problem();
  write("gen.py", "print(1)");
  write("ref.py", "print(2 * int(input()))");
  write("a.cpp",
        "#include <cstdio>\nint twice(int& n) {\n  n *= 2;\n}\n"
        "int main() { int n; scanf(\"%d\", &n); twice(n); printf(\"%d\", n); }\n");
  const Json found =
      submission("kaktus stress twice a.cpp --generator gen.py --reference ref.py").at("counterexample");
  EXPECT_THAT(found.at("crash").at("what").get<std::string>(), HasSubstr("return"));
  EXPECT_LE(found.at("crash").at("line"), 4);
}

TEST_F(Stress, ShowsTheErrorOfACrashInNode) {
  write("a.js", "function deep(n) { if (n) deep(n - 1); else throw new Error('no den'); }\ndeep(30)");
  expect_exit(1, "kaktus stress flood a.js --count 1", "Error: no den");
}

class LooseStress : public CommandLine {
 protected:
  LooseStress() {
    write("gen.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)");
    write("ref.py", "print(2 * int(input()))");
  }

  static std::string stress(const std::string& rest) {
    return "kaktus stress . --generator gen.py --reference ref.py --count 20 --seed 1 " + rest;
  }
};

TEST_F(LooseStress, StoredCasesRunFirstAndOutsideTheCount) {
  write("sample.in", "10\n");
  write("sample.ans", "20\n");
  write("one_digit.py", "print(2 * int(input()[0]))");
  const Json failed = submission(stress("one_digit.py"));
  EXPECT_EQ(failed.at("counterexample").at("input"), "10\n");
  EXPECT_EQ(failed.at("stress").at("cases_run"), 0);
  const Json search = submission(stress("ref.py")).at("stress");
  EXPECT_EQ(search.at("stored_run"), 1);
  EXPECT_EQ(search.at("cases_run"), 20);
}

TEST_F(LooseStress, PassesOverTheCasesOfOtherProblems) {
  write("square.in", "5\n");
  write("square.ans", "25\n");
  write("greeting.in", "ann\n");
  write("greeting.ans", "hello ann\n");
  expect_exit(0, stress("ref.py"), "passed over 2 stored cases");
}

TEST_F(LooseStress, TwoSilentProgramsDoNotAgree) {
  for (const char* name : {"ref.py", "mine.py"}) write(name, "def solution(n):\n    return 2 * n\n");
  expect_exit(3, stress("mine.py"), "prints nothing on any input");
}

TEST_F(LooseStress, SaysWhenItFoundNoCause) {
  write("mine.py", "print(3 * int(input()))");
  expect_exit(1, stress("mine.py"), "no cause was found");
}

TEST_F(Stress, AShortColdSearchNamesTheFamiliesThatItMissed) {
  expect_exit(0, "kaktus stress flood \"$EXAMPLES\"/accepted/two_searches.c --cold --count 2",
              "before these families had a turn");
}

TEST_F(Stress, NeedsAGeneratorAndAProgram) {
  write("a.py", "(");
  expect_exit(2, "mkdir bare; kaktus stress bare a.py", "has no generator");
  expect_exit(2, "kaktus stress flood a.py --family none", "its families are");
  expect_exit(1, "kaktus stress flood a.py", "compile error");
}

struct Example {
  std::string problem;
  fs::path path;
};

std::vector<Example> shipped_examples() {
  std::vector<Example> examples;
  for (const std::string& problem : shipped_problems()) {
    const fs::path folder = source_root() / "cases" / problem / "submissions";
    for (const std::string& file : list_files(folder, Links::skip, 1000))
      examples.push_back({problem, folder / file});
  }
  return examples;
}

// The examples whose mistake is in the catalogue. No other may be given a cause, except for one that it is a
// case of.
const std::map<std::string, std::string> causes{{"water_source_walkable", "water-source-walkable"},
                                                {"never_flooded_sentinel", "never-flooded-sentinel"},
                                                {"SameMinuteFlood", "same-minute-flood"},
                                                {"no_water_crash", "no-water-crash"},
                                                {"QueueTooSmall", "queue-too-small"},
                                                {"connect_check", "connect-check"},
                                                {"dfs_first_visit", "dfs-first-visit"},
                                                {"StaleMap", "stale-map"},
                                                {"edge_unchecked", "edge-unchecked"}};
const std::map<std::string, std::string> allowed_causes{
    {"duplicate_enqueue", "duplicate-enqueue"},      {"every_shortest_path", "duplicate-enqueue"},
    {"no_visited_check", "no-visited-check"},        {"visited_in_each_entry", "no-visited-check"},
    {"hedgehog_front_of_128", "frontier-too-small"}, {"level_holds_four_l", "frontier-too-small"}};

class StressExamples : public CommandLine, public ::testing::WithParamInterface<Example> {};
INSTANTIATE_TEST_SUITE_P(Shipped, StressExamples, ::testing::ValuesIn(shipped_examples()),
                         [](const auto& row) {
                           const std::string name =
                               row.param.problem + "_" + row.param.path.filename().native();
                           return replace_all(replace_all(name, ".", "_"), "-", "_");
                         });

TEST_P(StressExamples, AreFoundIfWrongAndNeverWronglyNamed) {
  const auto& [problem, file] = GetParam();
  const std::string command =
      "kaktus stress " + problem + " " + shell_quoted(file.native()) + " --seed 1 --count ";
  if (file.parent_path().filename() == "accepted") {
    const Json result = submission(command + "400");
    EXPECT_EQ(result["verdict"], "AC") << result;
    EXPECT_EQ(result["stress"]["warm"], true) << result;
    return;
  }
  const Json cause = submission(command + "5000").at("counterexample").at("likely_cause");
  if (const auto known = causes.find(file.stem()); known != causes.end()) {
    EXPECT_EQ(cause, known->second);
  } else if (!cause.is_null() && cause != replace_all(file.stem().native(), "_", "-")) {
    EXPECT_THAT(allowed_causes, Contains(::testing::Pair(file.stem().string(), cause.get<std::string>())));
  }
}

}  // namespace
}  // namespace kaktus::testing
