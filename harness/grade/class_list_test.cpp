#include "harness/grade/class_list.hpp"

#include "harness/grade/commit.hpp"
#include "harness/grade/staging.hpp"
#include "harness/grade/testing.hpp"

namespace kaktus {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Intake : public ::testing::Test, public testing::Scratch {
 protected:
  // "key: files" for each student.
  Words students(const std::string& name, Naming naming = Naming::by_site) {
    list = list_class(download, path() / name, naming);
    Words rows;
    for (const Entrant& one : list.entrants) {
      rows.push_back(one.student.key + (one.student.late ? " late:" : ":"));
      for (const Member& file : one.files)
        rows.back() += file.kind == Member::Kind::file ? " " + file.path : "";
    }
    return rows;
  }

  Words zipped(const std::string& members) {
    make_zips(*this, "save('class.zip', zip({" + members + "}))");
    return students("class.zip");
  }

  Staged staged(std::size_t index, const std::string& pattern = "") {
    const Entrant& one = list.entrants.at(index);
    return stage(download, one.files, {languages, false, pattern, one.student.site == "canvas"},
                 path() / ("staged" + std::to_string(++stagings)));
  }

  std::string refusal(const std::string& python) {
    make_zips(*this, python);
    return testing::error_of<UsageError>([&] { students("class.zip"); });
  }

  Download download{path(), "UTF-8", {write("class/marks/grades.csv", "").parent_path()}};
  std::vector<Language> languages = load_languages({shipped_folder() / "configs/languages.yaml"});
  ClassList list;
  int stagings = 0;
};

TEST_F(Intake, TakesAFileOrAFolderForEachStudent) {
  for (const char* file : {"ann.py", "ann.pdf", "bob/src/a.cpp", "cy.pdf", "j.doe.c", "dee/.DS_Store",
                           "README.md", "._ann.py", "eve/node_modules/a.js"})
    write(std::string("class/") + file, "");
  EXPECT_THAT(students("class"), ElementsAre("ann: ann.pdf ann.py", "bob: src/a.cpp", "cy: cy.pdf",
                                             "dee:", "eve:", "j.doe: j.doe.c"));
  EXPECT_THAT(list.warnings, ElementsAre(HasSubstr("README.md was left out")));
  EXPECT_EQ(staged(2).why_none, "no source file was handed in, only cy.pdf");
  EXPECT_EQ(staged(3).why_none, "no file was handed in");
}

TEST_F(Intake, ReadsCanvasNames) {
  EXPECT_THAT(
      zipped(
          R"('kimminsu_LATE_12_900_Main-1.java': '', 'kimminsu_12_899_Main.java': '', 'kimminsu_13_901_my_a_1_2_b.py': '',
      '김민수_14_text.html': '', 'LATE_anon_x7Qp2_902_a.c': '', 'extra.py': '')"),
      ElementsAre("anon_x7Qp2_x7Qp2 late: a.c", "extra: extra.py", "kimminsu_12 late: Main.java Main-1.java",
                  "kimminsu_13: my_a_1_2_b.py", "김민수_14: text.html"));
  EXPECT_EQ(staged(2).renamed.at("Main.java"), "Main-1.java");
  EXPECT_THAT(staged(2).notes, ElementsAre("Main.java was left out for the later Main-1.java"));
}

TEST_F(Intake, APatternCanChooseAmongNumberedUploads) {
  zipped("'a_1_2_part-1.py': '', 'a_1_3_part-2.py': ''");
  EXPECT_EQ(staged(0).renamed.at(staged(0).lone_file), "part-2.py");
  EXPECT_EQ(staged(0, "part-1*").solution->main, "part-1.py");
}

TEST_F(Intake, PlainNamesOfCanvasShapeStayApart) {
  EXPECT_EQ(zipped("'hw_2026_1_kim.py': '', 'hw_2026_1_lee.py': ''").size(), 2);
  EXPECT_EQ(zipped("'hw_1_2001_a.py': '', 'hw_1_2002_b.py': ''").size(), 1);
  EXPECT_EQ(students("class.zip", Naming::plain).size(), 2);
}

TEST_F(Intake, ReadsMoodleNamesThroughWrappers) {
  EXPECT_THAT(
      zipped(
          R"('Week 3/Ann Lee_7_assignsubmission_file/a.py': '', 'Week 3/Ann Lee_7_assignsubmission_onlinetext_/onlinetext.html': '',
      'Week 3/Ann Lee_8_assignsubmission_file_my_b.py': '', 'Week 3/Bo_9_assignsubmission_file_/': '', '__MACOSX/Week 3/._x': '')"),
      ElementsAre("Ann_Lee_7: a.py onlinetext.html", "Ann_Lee_8: my_b.py", "Bo_9:"));
  EXPECT_THAT(zipped("'all.zip': zip({'hw/ann.py': '', 'hw/bob.py': ''})"),
              ElementsAre("ann: ann.py", "bob: bob.py"));
}

TEST_F(Intake, ALoneStudentIsNoWrapper) {
  EXPECT_THAT(zipped("'ann/main.py': '', 'ann/util.py': ''"), ElementsAre("ann: main.py util.py"));
  EXPECT_THAT(zipped("'ann/flood.py': ''"), ElementsAre("ann: flood.py"));
}

TEST_F(Intake, GivesEachGradescopeSubmitterARow) {
  EXPECT_THAT(
      zipped(R"('assignment_5_export/submission_1/a.py': '', 'assignment_5_export/submission_2/b.py': '',
      'assignment_5_export/submission_metadata.yml': '''---
submission_1:
  :submitters:
  - :name: Ann
    :sid: '0017'
    :email: ann@example.edu
  - {:name: Bob, :sid: }
  :history:
  - :submitters: [{:name: Old}]
  :created_at: &1 2026-01-01 10:00:00.000000000 Z
''')"),
      ElementsAre("Ann_0017: a.py", "Bob: a.py", "submission_2: b.py"));
  EXPECT_EQ(list.entrants[0].student.email, "ann@example.edu");
}

TEST_F(Intake, ReadsARepositorysCommitAndLogin) {
  const std::string loose(40, 'a');
  const std::string packed(40, 'b');
  write("hw1-submissions/hw1-ann/.git/HEAD", "ref: refs/heads/main\n");
  write("hw1-submissions/hw1-ann/.git/refs/heads/main", loose + "\n");
  write("hw1-submissions/hw1-bob/.git/HEAD", "ref: refs/heads/main\n");
  write("hw1-submissions/hw1-bob/.git/packed-refs",
        "# pack-refs\n" + loose + " refs/heads/other\n" + packed + " refs/heads/main\n");
  students("hw1-submissions");
  EXPECT_EQ(list.entrants.at(1).student.id, "bob");
  EXPECT_EQ(commit_of(download, list.entrants[0].files), loose);
  EXPECT_EQ(commit_of(download, list.entrants[1].files), packed);
  EXPECT_EQ(staged(0).why_none, "no file was handed in");
}

TEST_F(Intake, TakesNamesInAnyScriptAndForm) {
  make_zips(*this, R"(import struct, unicodedata, zlib
marked = zipfile.ZipInfo('????.py')
marked.extra = struct.pack('<HHBI', 0x7075, 14, 1, zlib.crc32(b'????.py')) + '민수.py'.encode()
data = zip({unicodedata.normalize('NFD', '지우.py'): '', 'AAAA.py': '', 'BBBB.py': '', marked: '', 'ann\\a.py': ''})
save('class.zip', data.replace(b'AAAA', '탈출'.encode('cp949')).replace(b'BBBB', '철수'.encode('cp949'))))");
  EXPECT_EQ(students("class.zip").size(), 5);
  EXPECT_THAT(list.warnings, ElementsAre(HasSubstr("--zip-encoding")));
  Download korean(path(), "cp949", {});
  Words names;
  for (const Entrant& one : list_class(korean, path() / "class.zip", Naming::by_site).entrants)
    names.push_back(one.name);
  EXPECT_THAT(names, ElementsAre("ann", "민수", "지우", "철수", "탈출"));
}

TEST_F(Intake, NothingLeavesItsFolder) {
  make_zips(*this, R"(link = zipfile.ZipInfo('bob/main.py')
link.external_attr = 0o120777 << 16
save('class.zip', zip({'../out.py': '', '/abs.py': '', 'ann/../../out.py': '', link: '/etc/passwd', 'cy.zip': zip({'../../out.py': ''})})))");
  EXPECT_THAT(students("class.zip"), ElementsAre("ann:", "bob:", "cy: cy.zip"));
  for (std::size_t index = 0; index < 3; ++index) EXPECT_FALSE(staged(index).solution) << index;
  EXPECT_THAT(staged(1).notes, Contains(HasSubstr("links are not followed")));
  EXPECT_EQ(shell("find . -name out.py").out, "");
}

TEST_F(Intake, AStudentsZipIsOpenedOrItsFaultNamed) {
  zipped(
      R"('a.zip': zip({'p/in.zip': zip({'x.py': 'ok'})}), 'b.zip': 'junk', 'c.rar': '', 'd/a.py': '', 'd/starter.zip': zip({'main.py': ''}),
      'e.zip': zip({'1.zip': zip({'2.zip': zip({'3.zip': zip({'x.py': ''})})})}), 'f.py': ' ' * (9 << 20))");
  EXPECT_EQ(staged(0).lone_file, "a.zip/p/in.zip/x.py");
  EXPECT_EQ(read_file(staged(0).solution->path, kib), "ok");
  EXPECT_THAT(staged(1).why_none, HasSubstr("b.zip is not a zip file"));
  EXPECT_THAT(staged(2).why_none, HasSubstr("c.rar is an archive of another kind"));
  EXPECT_EQ(staged(3).lone_file, "a.py");
  EXPECT_EQ(staged(3, "main.*").solution->main, "starter.zip/main.py");
  EXPECT_EQ(staged(3, "starter.zip").lone_file, "starter.zip/main.py");
  EXPECT_THAT(staged(4).why_none, HasSubstr("past the limit"));
  EXPECT_THAT(staged(5).why_none, HasSubstr("larger than the limit of 8 MiB"));
}

TEST_F(Intake, AZipThatOnlyKaktusCannotUnpackIsNotTheStudentsFault) {
  make_zips(*this,
            "with zipfile.ZipFile('class/a.zip', 'w', zipfile.ZIP_BZIP2) as z: z.writestr('a.py', '1')");
  write("class/b.py", "");
  students("class");
  EXPECT_THAT(testing::error_of<UnsupportedZip>([&] { staged(0); }), HasSubstr("another tool"));
}

TEST_F(Intake, AJarsOwnFolderIsNoStudent) {
  EXPECT_EQ(zipped("'META-INF/': '', 'META-INF/MANIFEST.MF': '', 'c/a.py': '', 'c/b.py': ''"),
            (Words{"a: a.py", "b: b.py"}));
}

TEST_F(Intake, NoticesAClassBesideALateFile) {
  zipped(
      R"('a.zip': zip({'ann_1_7_a.py': '', 'bob_2_8_a.py': ''}), 'b/submission_1/a.py': '', 'b/submission_2/a.py': '',
      'c/x/.git/HEAD': '', 'c/y/.git/HEAD': '', 'late/hw_1_1_a.py': '', 'late/hw_1_2_b.py': '')");
  for (const std::size_t index : {0U, 1U, 2U}) EXPECT_TRUE(staged(index).looks_like_a_class) << index;
  EXPECT_FALSE(staged(3).looks_like_a_class);
}

TEST_F(Intake, DamageToTheClassZipIsNotTheStudents) {
  make_zips(*this,
            "save('class.zip', zip({zipfile.ZipInfo('a.py'): 'print(1)', 'b.py': ''}).replace(b'print', "
            "b'prant'))");
  students("class.zip");
  EXPECT_THAT(testing::error_of<UsageError>([&] { staged(0); }), HasSubstr("is damaged"));
  EXPECT_TRUE(staged(1).solution);
}

TEST_F(Intake, RefusesAClassPastTheLimits) {
  EXPECT_THAT(refusal(R"(data = bytearray(zip({'a.py': '', 'b.py': '', 'c.py': ''}))
for at in range(len(data)):
    if data[at:at + 4] == b'PK\1\2':
        data[at + 24:at + 28] = b'\0\0\0\xf0'
save('class.zip', data))"),
              HasSubstr("more than the limit of 8"));
  EXPECT_THAT(refusal("data = zip({'a.py': '', 'b.py': ''})\nfor _ in range(4): data = zip({'a.zip': "
                      "data})\nsave('class.zip', data)"),
              HasSubstr("nests zips deeper"));
  EXPECT_THAT(refusal("save('class.zip', zip({'a.py': ''})[:-9])"), HasSubstr("cut short"));
  EXPECT_THAT(refusal("save('class.zip', zip({'.DS_Store': ''}))"), HasSubstr("holds no student"));
  make_zips(*this, "save('class.zip', zip({str(n): '' for n in range(11)}))");
  ZipBudget ten{10, mib};
  EXPECT_THAT(testing::error_of<UsageError>([&] { list_zip(path() / "class.zip", "z", "UTF-8", ten); }),
              HasSubstr("limit of 10 files"));
}

}  // namespace
}  // namespace kaktus
