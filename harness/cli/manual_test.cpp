#include "harness/cli/testing.hpp"
#include "harness/grade/testing.hpp"

namespace kaktus::testing {
namespace {

// The calls of kaktus in a page's shell blocks and tables.
std::vector<std::string> commands_in(const fs::path& page) {
  const std::string text = read_file(page, mib);
  std::vector<std::string> commands;
  bool is_shell = false;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with("```")) is_shell = line == "```sh";
    const std::string command = replace_all(trim(line.substr(0, std::min(line.find(" #"), line.find(" &&")))),
                                            "scripts/run ", "kaktus ");
    if (is_shell && command.starts_with("kaktus ")) commands.push_back(command);
    // A table's row that starts with a wish, such as "| Try an input | `kaktus judge ...` |".
    if (const std::size_t at = line.find("| `kaktus "); at != std::string_view::npos && at > 0)
      commands.emplace_back(line.substr(at + 3, line.find('`', at + 3) - at - 3));
  }
  return commands;
}

std::vector<std::string> pages_with_commands() {
  std::vector<std::string> pages{"README.md"};
  for (const std::string& name : list_files(source_root() / "docs", Links::skip, 100)) {
    if (!commands_in(source_root() / "docs" / name).empty()) pages.push_back("docs/" + name);
  }
  return pages;
}

class Manual : public CommandLine, public ::testing::WithParamInterface<std::string> {
 protected:
  // The files that the pages take their reader to have.
  void SetUp() override {
    run("cp $EXAMPLES/wrong_answer/never_flooded_sentinel.py mine.py; cp "
        "$EXAMPLES/wrong_answer/water_source_walkable.cpp mine.cpp\n"
        "cp $EXAMPLES/accepted/one_queue.py brute.py; mkdir src wrong-solutions; cp mine.cpp src; cp "
        "mine.cpp wrong-solutions");
    for (const char* name : {"map.txt", "my-cases/1.in", "my-cases/1.ans"}) write(name, "1 3\nS.D\n");
    for (const char* name : {"a.py", "b.java"}) write(name, "");
    for (const char* name : {"a_1.in", "a_1.ans"}) write(name, "1 3\nS.D\n");
    write("task.json", R"({"tests": [{"input": "1 3\nS.D\n", "output": "2\n"}]})");
    write("sum/problem.xml",
          "<problem><judging><testset name='tests'><time-limit>1000</time-limit><test-count>1</test-count>"
          "<memory-limit>268435456</memory-limit><input-path-pattern>%d</input-path-pattern>"
          "<answer-path-pattern>%d.a</answer-path-pattern><tests><test/></tests></testset></judging>"
          "<assets><checker><source path='check.py'/></checker></assets></problem>");
    for (const char* name : {"sum/1", "sum/1.a", "sum/check.py"}) write(name, "");
    write("samples/1.in", "2 3\nS.D\n*X.\n");
    write("samples/1.ans", "2\n");
    run("cp brute.py accepted.py");
    write("gradebook.csv", "Name,Grade\nAnn,\n");
    write("gen.py", "print('1 3\\nS*D')");
    write("valid.py", "import sys\nsys.exit(sys.stdin.read() != '1 3\\nS*D\\n')");
    make_zips(
        *this,
        "save('class.zip', zip({'ann.cpp': open('mine.cpp').read(), 'bob.pdf': ''}))\n"
        "save('late.zip', zip({'cy.pdf': ''}))\n"
        "save('hello.zip', zip({'.timelimit': '1', 'data/secret/1.in': '', 'data/secret/1.ans': 'hello'}))\n"
        "zipfile.ZipFile('hello.zip').extractall('hello')");
  }
};

TEST_P(Manual, ItsCommandsRun) {
  const std::vector<std::string> commands = commands_in(source_root() / GetParam());
  ASSERT_FALSE(commands.empty());
  for (std::string command : commands) {
    // Other tests judge flood's examples, which takes long, and any kernel should do for this one.
    if (command.starts_with("kaktus audit flood")) command += " --no-examples";
    if (command.starts_with("kaktus audit knapsack")) command += " --mutant-time 0";
    command = replace_all(command, "--strengthen 1m", "--strengthen 1s");
    if (contains(command, "--time 2m")) command += " --count 100";
    if (command.starts_with("kaktus grade")) command += " --sandbox best-effort";
    const Ran ran = run(command);
    EXPECT_LE(ran.exit_code, 1) << command << "\n" << ran.out << ran.err;
  }
}

// GitHub's anchor for a heading.
std::string anchor_of(std::string_view heading) {
  std::string anchor = replace_all(ascii_lower(trim(heading.substr(heading.find(' ')))), " ", "-");
  std::erase_if(anchor, [](unsigned char letter) {
    return std::isalnum(letter) == 0 && letter != '-' && letter != '_';
  });
  return anchor;
}

bool has_anchor(const fs::path& page, const std::string& anchor) {
  const std::string text = read_file(page, mib);
  return std::ranges::any_of(split_lines(text), [&](std::string_view line) {
    return line.starts_with("##") && anchor_of(line) == anchor;
  });
}

TEST(ManualLinks, LeadToAPageAndItsHeading) {
  std::vector<fs::path> pages = sorted_entries(source_root() / "docs");
  pages.push_back(source_root() / "README.md");
  int links = 0;
  for (const fs::path& page : pages) {
    const std::string text = read_file(page, mib);
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1), ++links) {
      const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
      if (contains(link, " ") || link.starts_with("https:"))
        continue;  // a lambda's parameters, or another site
      const std::size_t mark = link.find('#');
      const fs::path target = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
      EXPECT_TRUE(fs::exists(target) &&
                  (mark == std::string::npos || has_anchor(target, link.substr(mark + 1))))
          << page << ": " << link;
    }
  }
  EXPECT_GT(links, 50);
}

INSTANTIATE_TEST_SUITE_P(, Manual, ::testing::ValuesIn(pages_with_commands()), [](const auto& page) {
  return replace_all(fs::path(page.param).stem().native(), "-", "_");
});

}  // namespace
}  // namespace kaktus::testing
