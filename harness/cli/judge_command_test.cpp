#include <algorithm>

#include "harness/cli/testing.hpp"
#include "harness/sandbox/cores.hpp"

namespace kaktus::testing {
namespace {

class Judge : public CommandLine {
 protected:
  Judge() {
    write_doubling_problem();
    write("right.py", "print(2 * int(input()))");
    write("wrong.py", "import sys\nprint(int(input()) ** 2)\nprint('\\x1b[2Jnoise', file=sys.stderr)");
  }
};

TEST_F(Judge, WritesTheResultsFile) {
  const Json all = results("kaktus judge twice wrong.py right.py");
  EXPECT_EQ(all["format"], 1);
  EXPECT_EQ(all["problem"], "twice");
  const Json& wrong = all["submissions"][0];
  EXPECT_EQ(wrong["language"], "python");
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_NEAR(wrong["score"].get<double>(), 33.33, 0.01);
  EXPECT_EQ(wrong["limits"]["time_ms"], 2000);
  EXPECT_EQ(wrong["source_sha256"], run("sha256sum wrong.py").out.substr(0, 64));
  EXPECT_EQ(wrong["cases"][2]["name"], "10");
  EXPECT_EQ(wrong["cases"][2]["differences"][0], Json({{"line", 1}, {"expected", "20"}, {"actual", "100"}}));
  EXPECT_EQ(all["submissions"][1]["score"], 100);
}

TEST_F(Judge, ExplainsAFailureWithoutObeyingItsOutput) {
  const Ran ran = run("kaktus judge twice wrong.py");
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("expected  2"), HasSubstr("actual    1"), HasSubstr("\\x1b[2Jnoise"),
                             Not(HasSubstr("\x1b"))));
  expect_exit(1, "$(kaktus judge twice wrong.py | sed -n 's/.*run it again: //p')", "passed 0 of 1 case");
}

TEST_F(Judge, NamesTheMapOfAPipeFile) {
  write("ones.py", "for t in range(int(input())): print(f'#{t + 1} 1')");
  const std::string rows = replace_all("r\nr\nr\nr\nr\n", "r", "1 1 1 1 1");
  write("two maps.txt", "2\r\n5 5 0 0 1\n" + rows + "\n5 5 0 0 2 \n" + rows);
  expect_exit(1, "kaktus judge pipe ones.py --input 'two maps.txt'", "line 2 (map 2");
}

TEST_F(Judge, UsesColourOnlyOnATerminalThatWantsIt) {
  if (run("command -v script").exit_code != 0) GTEST_SKIP() << "script(1) is not installed";
  const std::string on_terminal = "TERM=xterm script -qec 'kaktus judge twice right.py' /dev/null";
  EXPECT_THAT(run("NO_COLOR= " + on_terminal).out, HasSubstr("\x1b[1;32mAC"));
  EXPECT_THAT(run("NO_COLOR=1 " + on_terminal).out, AllOf(HasSubstr("AC"), Not(HasSubstr("\x1b"))));
}

TEST_F(Judge, SelectsStopsAndKeeps) {
  EXPECT_EQ(submission("kaktus judge twice wrong.py --case '1*'")["cases"].size(), 2);
  EXPECT_EQ(submission("kaktus judge twice wrong.py --fail-fast --jobs 3")["cases"].size(), 1);
  run("mkdir other; cp right.py other/wrong.py; kaktus judge twice wrong.py other/wrong.py --keep kept");
  EXPECT_EQ(read("kept/wrong.py/10.out"), "100\n");
  EXPECT_EQ(read("kept/wrong.py-2/10.out"), "20\n");
}

TEST_F(Judge, LimitsOnTheCommandLineGetNoAllowance) {
  const std::string command = "kaktus judge flood right.py --case sample/1";
  EXPECT_EQ(submission(command)["limits"]["time_ms"], 5000);
  const Json limits = submission(command + " --time-limit 700ms")["limits"];
  EXPECT_EQ(limits["time_ms"], 700);
  EXPECT_EQ(limits["memory_kib"], 288 * 1024);
}

TEST_F(Judge, ACopyOfAProblemsFileChangesItsLimits) {
  write("mine.yaml", "name: mine\nbuilt_in: pipe\nlimits: {time: 1s, stack: 1 MB}\n");
  EXPECT_EQ(submission("kaktus judge mine.yaml right.py --case sample/1")["limits"]["stack_kib"], 1024);
}

TEST_F(Judge, TakesCasesAsWindowsSavesThem) {
  write("twice/deep/er/3.IN",
        "\xEF\xBB\xBF"
        "3\r\n");
  write("twice/deep/er/3.out",
        "\xEF\xBB\xBF"
        "6 \r\n\r\n");
  write("twice/._3.in", "litter");
  expect_exit(0, "kaktus judge twice right.py", "passed 4 of 4");
}

TEST_F(Judge, AUserAddsALanguage) {
  write("config/kaktus/languages.yaml", "languages:\n  shell: {extensions: [sh], run: [sh, \"{main}\"]}\n");
  write("a.sh", "read n; echo $((2 * n))");
  EXPECT_EQ(submission("kaktus judge twice a.sh")["verdict"], "AC");
  expect_exit(0, "kaktus list", "shell");
}

TEST_F(Judge, BadInputExits2WithThePlaceAndTheCure) {
  expect_exit(2, "kaktus judge nowhere right.py", "built-in one (pipe, flood");
  expect_exit(2, "kaktus judge flood missing.py", "missing.py: No such file");
  expect_exit(2, "mkdir empty; kaktus judge flood right.py --cases empty", "holds no cases");
  expect_exit(2, "kaktus judge flood right.py --case none", "no case matches");
  expect_exit(2, "printf '1 2\\nSS\\n' >bad; kaktus judge flood right.py --input bad", "line 2");
  expect_exit(2, "kaktus judge twice right.py --input bad", "has no reference");
  expect_exit(2, "printf 'name: a\\nlimit: 1' >a.yaml; kaktus judge a.yaml right.py",
              "a.yaml:2: unknown key \"limit\"");
  expect_exit(2, "kaktus judge twice right.py --jobs -1", "--jobs");
  expect_exit(2, "kaktus judge twice right.py --json --strict", "--json");
  expect_exit(2, "kaktus judge twice right.py --fail", "unrecognised option");
  expect_exit(2, "kaktus judge twice right.py --language cobol", "the languages are");
  expect_exit(2, "kaktus judge twice right.py --encoding klingon", "unknown encoding");
  expect_exit(2, "rm twice/2.ans; kaktus judge twice right.py", "2.in has no answer");
}

TEST_F(Judge, AReportNeverReplacesASourceOrACase) {
  expect_exit(2, "kaktus judge twice --json right.py wrong.py", "would overwrite right.py");
  expect_exit(2, "kaktus judge twice right.py --json twice/1.in", "would overwrite");
  EXPECT_EQ(read("right.py") + read("twice/1.in"), "print(2 * int(input()))1\n");
}

TEST_F(Judge, SaysWhenTheFaultMayBeTheCases) {
  write("set/1.in", "1 3\nS.D\n");
  write("set/1.ans", "9\n");
  expect_exit(1, "kaktus judge flood \"$EXAMPLES\"/accepted/one_queue.py --cases set",
              "the reference disputes");
  expect_exit(1, "kaktus judge flood wrong.py --cases twice", "not a valid input");
}

TEST_F(Judge, EveryCommandHasHelpWithAnExample) {
  for (const std::string command :
       {"judge", "stress", "gen", "audit", "solve", "validate", "show", "list", "doctor"}) {
    expect_exit(0, "kaktus --help", "  " + command + " ");
    expect_exit(0, "kaktus " + command + " --help | grep -A1 Example:", "kaktus " + command);
  }
}

TEST_F(Judge, OneInputIsSolvedValidatedAndShown) {
  write("typed",
        "\xEF\xBB\xBF"
        "1 3 \r\n\r\nS.D");
  EXPECT_EQ(run("kaktus solve flood typed").out, "2\n");
  expect_exit(0, "kaktus show flood <typed", "2 minutes");
  expect_exit(1, "kaktus validate flood typed", "line 1");
  expect_exit(0, "printf '1 3\\nS.D\\n' | kaktus validate flood", "valid");
}

class Examples : public CommandLine, public ::testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(Shipped, Examples, ::testing::ValuesIn(shipped_problems()),
                         [](const auto& row) { return replace_all(row.param, "-", "_"); });

TEST_P(Examples, KeepTheirPromisesWithFourJobsForEachCoreAndTheAuditIsClean) {
  const std::string jobs = std::to_string(std::min<std::size_t>(4 * usable_cores(), 32));
  const Ran ran = run("kaktus audit " + GetParam() + " --json audit.json --jobs " + jobs);
  EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
  const Json audit = Json::parse(read("audit.json"));
  EXPECT_EQ(audit["examples"].size(),
            list_files(source_root() / "cases" / GetParam() / "submissions", Links::skip, 1000).size());
  for (const Json& example : audit["examples"]) {
    if (!example["promised"].is_null()) EXPECT_EQ(example["verdict"], example["promised"]) << example["name"];
  }
  EXPECT_EQ(audit["answers"]["best_constant_score"], 0);
  EXPECT_LE(audit["cases"], 80);
  EXPECT_LE(audit["bytes"], 3 * mib);
}

}  // namespace
}  // namespace kaktus::testing
