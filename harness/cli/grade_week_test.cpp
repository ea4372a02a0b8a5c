// An assignment of several problems.

#include "harness/cli/grade_testing.hpp"

namespace kaktus::testing {
namespace {

constexpr const char* squares = "print(int(input()) ** 2)";
// It passes the sample, and one of the two other cases.
constexpr const char* half_doubles = "n = int(input()); print(2 * n if n < 9 else 0)";

class Week : public Grade {
 protected:
  void SetUp() override {
    for (const auto& [name, number] :
         std::map<std::string, int>{{"sample/1", 3}, {"secret/1", 4}, {"secret/2", 7654}}) {
      for (const auto& [problem, answer] : {std::pair{"twice", 2 * number}, {"square", number * number}}) {
        write("course/" + (problem + ("/" + name)) + ".in", std::to_string(number) + "\n");
        write("course/" + (problem + ("/" + name)) + ".ans", std::to_string(answer) + "\n");
      }
    }
    set_rule("per_day: 10%");
  }

  void set_rule(const std::string& late) const {
    write("course/week.yaml",
          "assignment: Week 3\nproblems: [{problem: twice, points: 40}, {problem: ./square, points: 60}]\n"
          "deadline: 2026-03-01 23:59 +09:00\nlate: {" +
              late + "}");
  }

  static std::string week(const std::string& words) { return grade("course/week.yaml " + words); }

  void attempt(const std::string& student, const std::string& time,
               const std::map<std::string, std::string>& files, const std::string& folder = "bb") const {
    for (const auto& [name, text] : files)
      write(folder + "/HW_" + student + "_attempt_2026-03-" + time + "-00-00_" + name, text);
  }
};

TEST_F(Week, GoesFromCanvasToTheGradebookWholeAndInShards) {
  write("c/leeann_11_1_main.py", squares);
  write("c/leeann_11_2_main-1.py", half_doubles);
  write("c/kimbo_LATE_12_3_x_attempt_2026-01-01-00-00-00_a.py", doubles);
  write("c/parkcy_13_4_essay.pdf", "");
  write("r.csv",
        "Student,ID,Section,Week 3 quiz (1),Week 3 (2)\nPoints Possible,,,5,10\nAnn Lee,11,A,,\nBo "
        "Kim,12,A,,\nDee Cho,14,A,,\n");
  expect_exit(3, week("c --out marks --roster r.csv"), "late, but it is not known by how much");
  EXPECT_EQ(marks("marks"), (Marks{{"kimbo", nullptr}, {"leeann", 80}, {"parkcy", 0}}));

  write(
      "o.csv",
      "student,mark,submitted,reason\nBo Kim,,2026-03-02 15:00 Z,seen in Canvas\nDee Cho,0,,nothing came\n");
  expect_exit(0, week("c --out marks --overrides o.csv"), "judged 0 solutions");
  EXPECT_THAT(read("marks/roster.csv"),
              HasSubstr("Ann Lee,11,A,,8\r\nBo Kim,12,A,,3.2\r\nDee Cho,14,A,,0\r\n"));
  EXPECT_THAT(read("marks/grades.csv"),
              AllOf(HasSubstr("name,id,email,twice,square,before_lateness,after_lateness,total,"),
                    HasSubstr("kimbo,12,,40,0,40,32,32,100,late,2026-03-03 00:00,2,")));
  EXPECT_THAT(read("marks/feedback/kimbo_12.txt"),
              AllOf(HasSubstr("20% off (40 → 32)"), HasSubstr("not handed in")));
  EXPECT_EQ(run("grep -rlw 7654 marks | sort").out, "marks/report.html\nmarks/results.json\n");

  expect_exit(0,
              "for i in 0 1; do " +
                  week("c --shard $i/2 --out p$i --roster r.csv --overrides o.csv; done; ") +
                  "kaktus report p0 p1 --out merged --roster r.csv",
              "4 students");
  for (const std::string name : {"grades.csv", "roster.csv", "feedback/leeann_11.txt"})
    EXPECT_EQ(read("merged/" + name), read("marks/" + name));
}

TEST_F(Week, TheRuleChoosesAmongBlackboardsAttempts) {
  attempt("ann", "01-09", {{"a.py", half_doubles}, {"b.py", squares}});
  attempt("ann", "02-09", {{"a.py", doubles}, {"b.py", squares}});
  attempt("ann", "05-09", {{"a.py", doubles}, {"b.py", squares}});
  attempt("bo", "01-09", {{"a.py", doubles}});
  const std::map<std::string, double> totals{
      {"", 60}, {"attempt: best", 90}, {"attempt: latest-in-time", 80}, {"cutoff: 2d", 90}};
  for (const auto& [late, total] : totals) {
    set_rule("per_day: 10%, " + late);
    expect_exit(0, week("bb --out marks"), "ann");
    EXPECT_EQ(marks("marks"), (Marks{{"ann", total}, {"bo", 40}})) << late;
  }
  attempt("cy", "03-09", {{"a.py", doubles}}, "late");
  attempt("dee", "03-09", {{"a.py", doubles}}, "late");
  write("o.csv", "student,problem,deadline,mark\nbo,square,,30\ncy,,+2d,\n");
  expect_exit(0, week("late --out marks --overrides o.csv"), "kept the marks of 2");
  EXPECT_EQ(marks("marks"), (Marks{{"ann", 90}, {"bo", 70}, {"cy", 40}, {"dee", 32}}));
  write("o.csv", "student,deadline\nann,+9d\n");
  expect_exit(2, week("late --out marks"), "the choice among the attempts of ann");
}

TEST_F(Week, AProblemThatOnlyAnotherAttemptHoldsIsNoZero) {
  attempt("ann", "01-09", {{"a.py", doubles}, {"b.py", "print(0)"}});
  attempt("bo", "01-09", {{"a.py", doubles}});
  expect_exit(0, week("bb --out marks"), "ann");
  for (const char* folder : {"bb", "late"}) attempt("ann", "02-09", {{"a.py", squares}}, folder);
  attempt("cy", "02-09", {{"a.pdf", ""}}, "late");
  expect_exit(2, week("late --out marks"), "has marked a file for twice of ann, which this download lacks");
  expect_exit(3, week("bb --out marks"), "but another has: HW_ann_attempt_2026-03-01-09-00-00_a.py");
  write("o.csv", "student,file\nann,HW_ann_attempt_2026-03-01-09-00-00_a.py\n");
  expect_exit(2, week("bb --out marks --overrides o.csv"), "say in a column \"problem\"");
  write("o.csv", "student,problem,file\nann,twice,HW_ann_attempt_2026-03-01-09-00-00_a.py\n");
  expect_exit(0, week("bb --out marks --overrides o.csv"), "ann: no mark → 94");
}

TEST_F(Week, WhatTheSamplesLeaveOpenIsNoMarkAndAFilesOwnTimeIsNotRead) {
  write("course/square/sample/1.in", "2\n");
  write("course/square/sample/1.ans", "4\n");
  run("cp course/square/sample/* course/twice/sample");
  write("class/ann/a.py", doubles);
  write("class/ann/b.py", squares);
  write("class/bo/my_square.py", squares);
  write("class/bo/b.py", doubles);
  write("class/cy/a.py", doubles);
  expect_exit(3, "touch -d 2027-01-01 class/bo/*; " + week("class --out marks"),
              "a.py would get 100, b.py would get 0");
  EXPECT_EQ(marks("marks"), (Marks{{"ann", nullptr}, {"bo", 100}, {"cy", nullptr}}));
  EXPECT_THAT(read("marks/report.html"), HasSubstr("some work has no time on record"));
  expect_exit(2, week("class --out marks --file a.py"), "--file is for one problem");
  expect_exit(0, "sed -i 's/points: 40/&, file: a.py/' course/week.yaml; " + week("class --out marks"),
              "ann: no mark → 100");
}

TEST_F(Week, GradescopesTimesAndItsReport) {
  write("g/submission_1/a.py", half_doubles);
  write("g/submission_metadata.yml",
        "submission_1:\n  :submitters:\n  - :name: Ann\n  :created_at: 2026-03-01 15:00:00.000000000 Z\n");
  const Json report = Json::parse(run(week("g --out marks --gradescope -")).out);
  EXPECT_EQ(report.at("score"), 18);
  EXPECT_EQ(report.at("tests").at(0).at("score"), 20);
  EXPECT_THAT(read("marks/junit.xml"), HasSubstr("classname=\"Week 3.twice.Ann\""));
}

TEST_F(Grade, ALargeFailingCaseIsAFileThatFollowsTheResults) {
  write("large/1.in", std::string(9000, '7') + "\n");
  write("large/1.ans", "1\n");
  write("one/ann.py", "x = input()\nraise type('E' + x[:9] + 'Error', (Exception,), {})(x)");
  write("one/bob.c", "int main() {\n  return *(volatile int*)0;\n}");
  expect_exit(0, grade("large one --out marks"), "2 RE");
  const std::string file = rows("marks").at(0).at("smallest_failure").at("input").at("file");
  EXPECT_EQ(read("marks/" + file), read("large/1.in"));
  EXPECT_THAT(read("marks/feedback/ann.txt"),
              AllOf(HasSubstr("other than 0, at ann.py:2"), Not(HasSubstr("7777777"))));
  EXPECT_THAT(read("marks/feedback/bob.txt"), AllOf(HasSubstr("SIGSEGV"), HasSubstr("at bob.c:2")));
  expect_exit(0, "kaktus report marks --out again; cat again/" + file, "7777777");
  EXPECT_EQ(run(grade("large one --out marks --reveal samples >/dev/null; grep -rl 7777777 marks")).out, "");
}

TEST_F(Grade, TheClassFindsACaseAndNoMarkChangesUnasked) {
  write("twice/problem.yaml", "name: twice\ninput: [{line: {n: 0..20}}]\nreference: ref.c\n");
  const auto program = [](const std::string& value) {
    return "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", " + value + "); }";
  };
  write("twice/ref.c", program("2 * n"));
  write("two/ann.c", program("n ? 2 * n : 1"));
  write("two/bob.c", program("2 + n"));
  expect_exit(0, grade("twice two --out marks --stress 20s"),
              "1 student has full marks and a counterexample.\n  0  defeats 2 of 2");
  const std::string before = read("marks/results.json");
  expect_exit(0, grade("twice two --out marks --add-found"),
              "2 marks would change:\n  ann: 100 → 75\n  bob: 33.33 → 25\n");
  EXPECT_EQ(read("marks/results.json"), before);
  expect_exit(0, grade("twice two --out marks"), "judged 0");
  EXPECT_EQ(marks("marks").at("ann"), 100);
  expect_exit(0, grade("twice two --out marks --more-cases marks/found-*"), "ann: 100 → 75");
  expect_exit(2, grade("twice two --out marks --add-found"), "with --stress first");
}

TEST_F(Grade, KeptMarksMustHaveTheSameHeaders) {
  write("lib/twice.h", "1");
  write("config/kaktus/config.yaml", "include: [../../lib]");
  write("late/dee.pdf", "");
  run(grade("twice class --out marks"));
  expect_exit(2, "echo 2 >lib/twice.h; " + grade("twice late --out marks"), "or other options");
}

TEST_F(Grade, ReportMakesNoMarkOfAScoreWhereLowerIsBetter) {
  write("p/problem.yaml", "type: scoring\ngrading: {objective: min}");
  for (const char* name : {"p/data/secret/1.in", "p/data/secret/1.ans", "p/.timelimit"}) write(name, "2\n");
  expect_exit(
      2, "kaktus judge p class/ann.py --json r.json; kaktus report r.json --out again --gradescope g.json",
      "objective: min");
}

}  // namespace
}  // namespace kaktus::testing
