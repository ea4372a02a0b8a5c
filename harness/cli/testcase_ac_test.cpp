#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

// A clone with one problem, boj/2, which asks for twice a number up to 1000.
class Archive : public CommandLine {
 protected:
  Archive() {
    write("clone/testcase/FORMAT.en.md", "");
    write(
        "clone/third_party/testlib/testlib.h",
        "#include <cstdio>\nint read_int(FILE* from) { int n = -1; fscanf(from, \"%d\", &n); return n; }\n");
    add("metadata.yaml", "title: Twice\ntimeLimitMs: 1000\nmemoryLimitMb: 128\nisSpecialJudge: false");
    add("correct_a.py", "print(2 * int(input()))");
    add("rejected_two_digits.py", "# Reads two digits.\nprint(2 * int(input()[:2]))");
    add("generator_any.py", "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(1, 999))");
    add("singlegen_one.py", "print(1)");
    add("validator.cpp",
        "#include \"testlib.h\"\nint main() { int n = read_int(stdin); return n < 1 || n > 1000; }");
    add("sample_1.in", "21\n");
    add("sample_1.out", "42\n");
    add("testcase_9.txt", "9");
    write("right.py", "print(int(input()) << 1)");
    write("wrong.py", "n = int(input())\nprint(2 * n if n < 100 else 0)");
  }

  void add(const std::string& name, const std::string& text) const { write(folder + name, text); }

  std::string folder = "clone/testcase/boj/2/";
  std::string stress = "kaktus stress " + folder + " --seed 1 --count 20 ";
};

TEST_F(Archive, StressNeedsNothingWritten) {
  const Json right = submission(stress + "right.py");
  EXPECT_EQ(right.at("verdict"), "AC") << right;
  EXPECT_EQ(right.at("stress").at("stored_run"), 3);
  EXPECT_EQ(right.at("limits").at("time_ms"), 5000);
  run("mkdir -p config/kaktus; echo 'archive: ../../clone' >>config/kaktus/config.yaml");
  EXPECT_EQ(submission("kaktus stress boj/2 wrong.py --seed 1").at("counterexample").at("input"), "100\n");
}

TEST_F(Archive, TheOtherCommandsWorkToo) {
  expect_exit(1, "kaktus judge " + folder + " wrong.py", "wrong answer");
  expect_exit(0, "kaktus audit " + folder, "rejected_two_digits.py");
  expect_exit(0, "kaktus gen " + folder + " --out set && kaktus gen " + folder + " --out set --check", "");
  EXPECT_EQ(read("set/secret/singlegen_one.py.ans"), "2\n");
  expect_exit(0,
              "mkdir class; cp right.py wrong.py class; kaktus grade " + folder +
                  " class --out marks --sandbox best-effort",
              "private set");
}

TEST_F(Archive, ItsOwnFaultsNameTheirFile) {
  add("generator_any.py", "print(5000)");
  expect_exit(3, stress + "wrong.py", "generator_any.py made an invalid input");
  add("metadata.yaml", "isSpecialJudge: true");
  expect_exit(2, stress + "right.py", "metadata.yaml:1");
}

TEST_F(Archive, AWarmCheckerGivesTheSameRulings) {
  add("checker.cpp", R"(#include "testlib.h"
int main(int, char** files) { return read_int(fopen(files[2], "r")) % 9973 != read_int(fopen(files[3], "r")) % 9973; })");
  write("other.py", "print(2 * int(input()) + 9973)");
  expect_exit(0, stress + "other.py", "no proof");
  EXPECT_EQ(submission(stress + "wrong.py").at("counterexample").at("input"), "100\n");
}

TEST_F(Archive, WithoutASolutionTheNamedReferenceAnswersItsCases) {
  for (const char* name : {"correct_a.py", "generator_any.py"}) fs::remove(path() / folder / name);
  add("testcase_2.txt", "777\n");
  expect_exit(0, "kaktus judge " + folder + " wrong.py", "passed 1 of 1");
  expect_exit(1, "kaktus judge " + folder + " wrong.py --reference right.py", "testcase_2");
  expect_exit(1, stress + "wrong.py --reference right.py", "testcase_2");
}

TEST_F(Archive, WithoutAGeneratorTheInputIsGuessed) {
  fs::remove(path() / folder / "generator_any.py");
  expect_exit(0, stress + "wrong.py", "followed this guess");
  add("additional_1.in", "777\n");
  EXPECT_EQ(submission(stress + "wrong.py").at("counterexample").at("input"), "100\n");
}

}  // namespace
}  // namespace kaktus::testing
