// Folders that hold more than the solution. Every solution doubles a number.

#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

struct Project {
  std::string title;
  std::vector<std::pair<std::string, std::string>> files;  // it starts in the first
};

std::string c_main(const std::string& head = "#include \"calc.h\"") {
  return head + "\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", calc(n)); }\n";
}

std::string c_calc(int factor) {
  return "#include \"calc.h\"\nint calc(int n) { return n * " + std::to_string(factor) + "; }\n";
}

std::string java_main(const std::string& name) {
  return "public class " + name +
         " { public static void main(String[] a) { System.out.println(Calc.calc(new "
         "java.util.Scanner(System.in).nextInt())); } }";
}

std::string java_calc(int factor, const std::string& more = "") {
  return "public class Calc { static int calc(int n) { return n * " + std::to_string(factor) + "; } " + more +
         "}";
}

constexpr const char* c_header = "int calc(int);\n";
constexpr const char* python_calc = "def calc(n): return 2 * n\n";
constexpr const char* python_use = "\nprint(calc(int(input())))\n";
constexpr const char* python_whole = "print(2 * int(input()))\n";

const std::vector<Project> projects{
    {"HeadersApart",
     {{"src/main.c", c_main("#include <calc.h>")}, {"src/calc.c", c_calc(2)}, {"include/calc.h", c_header}}},
    {"WindowsSpelling",
     {{"main.c", c_main("#include \"lib\\calc.h\"")}, {"Lib/calc.c", c_calc(2)}, {"Lib/Calc.h", c_header}}},
    {"BackupAndUnitTest",
     {{"main.c", c_main()},
      {"calc.c", c_calc(2)},
      {"calc.h", c_header},
      {"calc_old.c", c_calc(3)},
      {"backup/calc.c", c_calc(3)},
      {"tests/calc_test.c", "#include <unity.h>\n#include \"../calc.c\"\n"}}},
    {"LibraryWithADemo",
     {{"app/main.c", c_main()},
      {"lib/calc.c", c_calc(2)},
      {"lib/calc.h", c_header},
      {"lib/demo.c", "int main() {}"}}},
    {"HelperNamedLikeASideFile",
     {{"main.c", c_main(c_header)}, {"generator.c", c_calc(2)}, {"calc.h", c_header}}},
    {"SourceIncludedByAHeader",
     {{"main.c", c_main()}, {"calc.c", c_calc(2)}, {"calc.h", "#pragma once\n#include \"calc.c\"\n"}}},
    {"IncludeInAComment",
     {{"main.c", c_main("// #include \"calc.c\"\n#include \"calc.h\"")},
      {"calc.c", c_calc(2)},
      {"calc.h", c_header}}},
    {"TestIncludesAGuardedMain",
     {{"sol.c", c_main("#ifndef TEST\n#include \"calc.h\"") + "#endif\n"},
      {"calc.c", c_calc(2)},
      {"calc.h", c_header},
      {"test.c", "#define TEST\n#include \"sol.c\"\nint main() {}"}}},
    {"HeaderNamedLikeTheLibrarys",
     {{"main.c", c_main("#include <math.h>\n#include \"stdlib.h\"\n#define calc(n) (int)(EXIT_FAILURE * "
                        "M_SQRT2 * M_SQRT2 * n + .5)")},
      {"include/Math.h", ""},
      {"Stdlib.h", ""}}},
    {"TemplateFile",
     {{"main.cpp", c_main()},
      {"calc.h", "#include \"calc.tpp\"\n"},
      {"calc.tpp", "template <class T> T calc(T n) { return 2 * n; }"}}},
    {"JavaCopies",
     {{"src/Main.java", java_main("Main")},
      {"src/Calc.java", java_calc(2)},
      {"src/Calc (1).java", java_calc(3)},
      {"old/Calc.java", java_calc(3)}}},
    {"JavaSelfTestAndJavadoc",
     {{"Doubler.java", java_main("Doubler")},
      {"Calc.java", java_calc(2, "public static void main(String[] a) {}")},
      {"Doc/a.js", "stdin"}}},
    {"PythonUnitTest", {{"twice.py", python_whole}, {"test_twice.py", "import twice\nassert twice"}}},
    {"PythonTestThatIsTheProgram",
     {{"test.py", std::string("from solution import calc") + python_use}, {"solution.py", python_calc}}},
    {"SideFileThatIsTheProgram",
     {{"checker.py", "import util\nprint(2 * util.read())"}, {"util.py", "def read(): return int(input())"}}},
    {"FunctionNamedLikeAFile", {{"main.py", python_whole}, {"other.py", "from lib import main\ninput()"}}},
    {"IdeLeftovers",
     {{"twice.py", python_whole},
      {"main.py", "print('Hi')"},
      {"__init__.py", "'input'"},
      {"a/Scripts/activate_this.py", "open('x')"}}},
    {"InputReadByAModule",
     {{"main.js", "require('./io.js')(n => console.log(2 * n))"},
      {"io.js", "module.exports = use => use(Number(require('fs').readFileSync(0, 'utf8')))"},
      {"draft.js", "process.stdin"}}},
    {"ImportFromTheRoot",
     {{"src/main.py", std::string("from src.calc import calc") + python_use}, {"src/calc.py", python_calc}}},
    {"ImportFromASibling",
     {{"src/main.py", std::string("from lib.calc import calc") + python_use}, {"lib/calc.py", python_calc}}},
    {"RelativeImport",
     {{"app/__main__.py", std::string("from .calc import calc") + python_use}, {"app/calc.py", python_calc}}},
    {"InputBesideTheScript",
     {{"src/main.py",
       "import os\nprint(2 * int(open(os.path.join(os.path.dirname(__file__), 'input.txt')).read()))"},
      {"src/__init__.py", ""}}},
};

class Projects : public CommandLine, public ::testing::WithParamInterface<Project> {};
INSTANTIATE_TEST_SUITE_P(Judge, Projects, ::testing::ValuesIn(projects),
                         [](const auto& row) { return row.param.title; });

TEST_P(Projects, AreAcceptedAloneAndAsAZipIsUnpacked) {
  write_doubling_problem();
  for (const std::string wrapper : {"", "my.zip/hw 1/"}) {
    const std::string folder = wrapper.empty() ? "alone" : "wrapped";
    for (const auto& [name, text] : GetParam().files) write(fs::path(folder) / wrapper / name, text);
    const Json judged = submission("kaktus judge twice " + folder);
    EXPECT_EQ(judged["verdict"], "AC") << judged;
    EXPECT_EQ(judged["file"], wrapper + GetParam().files.front().first);
  }
}

TEST_F(CommandLine, EachAssignmentOfARepositoryIsBuiltWithItsOwnHelpers) {
  write_doubling_problem();
  for (const int factor : {1, 2, 3}) {
    const std::string folder = "/hw" + std::to_string(factor) + "/";
    write("class/ann" + folder + "Main.java", java_main("Main"));
    write("class/ann" + folder + "Calc.java", java_calc(factor));
    write("class/bob" + folder + "main.c", c_main());
    write("class/bob" + folder + "calc.c", c_calc(factor));
    write("class/bob" + folder + "calc.h", c_header);
  }
  expect_exit(0, "kaktus grade twice class --file 'hw2/main.*' --out two", "2 students: 2 AC");
  expect_exit(0, "kaktus grade twice class --file 'hw3/main.*' --out three", "2 students: 2 WA");
}

TEST_F(CommandLine, AScriptThatStartsInItsProjectKeepsItsErrors) {
  write_doubling_problem();
  write("me/app/calc.py", python_calc);
  write("me/app/main.py", "from .calc import calc\nprint(calc(int(sys.stdin.read())))");
  expect_exit(1, "kaktus judge twice me", "NameError");
  write("me/app/main.py", "from .calc import calc\nprint(");
  expect_exit(1, "kaktus judge twice me", "compile error");
}

}  // namespace
}  // namespace kaktus::testing
