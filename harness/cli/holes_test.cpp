// Mutants, reach, --strengthen, and the search that learns.

#include "harness/cli/testing.hpp"

namespace kaktus::testing {
namespace {

// The problem "fee": 5 up to a weight of 10, and the weight itself above that.
class Holes : public CommandLine {
 protected:
  Holes() {
    write("fee/problem.yaml", "name: fee\ninput: [line: {w: 1..500}]\nreference: right.c\ncases: cases\n");
    write("fee/right.c",
          "#include <stdio.h>\nint main() {\n  int w;\n  scanf(\"%d\", &w);\n  if (w <= 10)\n    w = 5;\n  "
          "printf(\"%d\\n\", w);\n}\n");
  }

  void write_case(const std::string& name, int weight) const {
    write("fee/cases/" + name + ".in", std::to_string(weight) + "\n");
    write("fee/cases/" + name + ".ans", std::to_string(weight <= 10 ? 5 : weight) + "\n");
  }
};

TEST_F(Holes, AuditProvesOneWithAnEditAndAnInput) {
  for (const int weight : {1, 3, 11, 12, 500}) write_case(std::to_string(weight), weight);
  const Json audit = results("kaktus audit fee --mutant-time 4s");
  const auto is_at_the_edge = [](const Json& hole) {
    return hole.at("input") == "10\n" && hole.at("line") == 5;
  };
  EXPECT_TRUE(std::ranges::any_of(audit.at("holes"), is_at_the_edge)) << audit.dump();
  EXPECT_EQ(audit.at("untouched_bounds"), Json::array());
  expect_exit(1, "kaktus audit fee --mutant-time 4s", "proven hole");
  expect_exit(0, "kaktus audit fee --mutant-time 0", "sound");
}

TEST_F(Holes, AuditListsWhatNoCaseReaches) {
  write_case("a", 500);
  const Json audit = results("kaktus audit fee --mutant-time 4s");
  EXPECT_EQ(audit.at("untouched_bounds"), Json{"w = 1"});
  ASSERT_EQ(audit.at("unrun_lines").size(), 1);
  EXPECT_EQ(audit.at("unrun_lines").at(0).at("code"), "w = 5;");
}

TEST_F(Holes, AnAcceptedSolutionThatIsWrongIsOne) {
  for (const int weight : {1, 10, 11, 500}) write_case(std::to_string(weight), weight);
  write("fee/submissions/accepted/a.py", "w = int(input())\nprint(5 if w in (1, 10) else w)\n");
  expect_exit(1, "kaktus audit fee --mutant-time 4s", "accepted/a.py passes the set, and is wrong");
}

TEST_F(Holes, StrengthenClosesThemAndTheManifestKeepsWhatItAdded) {
  write("fee/problem.yaml",
        read("fee/problem.yaml") + "groups: [{name: all, points: 100, families: {w-max: 1}}]\n");
  const std::string gen = "kaktus gen fee --out fee/cases";
  expect_exit(1, gen + " && kaktus audit fee --mutant-time 4s", "proven hole");
  expect_exit(0, gen + " --strengthen 6s", "of right.c that no small case did");
  const std::string manifest = read("fee/cases/manifest.jsonl");
  EXPECT_THAT(manifest, AllOf(HasSubstr("secret/all/strong-1"), HasSubstr("has w = 1")));
  expect_exit(0, gen + " && " + gen + " --check && kaktus audit fee --mutant-time 4s", "catches everything");
  EXPECT_EQ(read("fee/cases/manifest.jsonl"), manifest);
  // The family that made "w = 1" makes other inputs now.
  expect_exit(0, "sed -i 's/1\\.\\.500/0..500/' fee/problem.yaml; " + gen + " && " + gen + " --check",
              "manifest makes");
  EXPECT_EQ(read("fee/cases/secret/all/strong-1.in"), "1\n");
}

TEST_F(Holes, ASearchClosesInOnAComparisonThatChanceNeverFlips) {
  write("fee/problem.yaml", "name: fee\ninput: [line: {w: 1..10^8}]\nreference: right.c\n");
  write("mine.c", replace_all(read("fee/right.c"), "w <= 10", "w <= 10 || w * 7 + 3 == 86419749"));
  const std::string stress = "kaktus stress fee mine.c --seed 1 --count 30000 --jobs ";
  const Json one = submission(stress + "1");
  EXPECT_EQ(one.at("counterexample").at("input"), "12345678\n");
  EXPECT_EQ(one.at("counterexample").at("family"), "learned");
  EXPECT_EQ(submission(stress + "3").at("stress").at("cases_run"), one.at("stress").at("cases_run"));
}

TEST_F(Holes, ASlowSolutionGetsASmallInputAndItsHotLine) {
  write("p/problem.yaml",
        "name: p\nlimits: {time: 300ms}\nreference: right.c\ninput: [line: {n: 1..10^5}, {array: a, length: "
        "n, values: 1..9}]\n");
  const std::string start =
      "#include <stdio.h>\nvolatile int a[100000];\nint main() {\n  int n, v;\n  long s = 0;\n  "
      "scanf(\"%d\", &n);\n"
      "  for (int i = 0; i < n; i++) scanf(\"%d\", &v), a[i] = v;\n  for (int i = 0; i < n; i++)\n";
  write("p/right.c", start + "    s += 1L * a[i] * n;\n  printf(\"%ld\\n\", s);\n}\n");
  write("slow.c", start + "    for (int j = 0; j < n; j++)\n      s += a[j];\n  printf(\"%ld\\n\", s);\n}\n");
  const Json found = submission("kaktus stress p slow.c --seed 1 --family n-max").at("counterexample");
  EXPECT_EQ(found.at("verdict"), "TLE");
  EXPECT_GT(found.at("input").get<std::string>().size(), 5000);
  const Json& slowness = found.at("slowness");
  EXPECT_LE(slowness.at("input").get<std::string>().size(), 1000);
  EXPECT_EQ(slowness.at("line"), 10);
  const Json& most = slowness.at("growth").back();
  EXPECT_GT(most.at("steps"), 50 * most.at("reference_steps").get<long>());
}

}  // namespace
}  // namespace kaktus::testing
