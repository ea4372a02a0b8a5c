#include "harness/grade/roster.hpp"

#include "harness/grade/overrides.hpp"
#include "harness/grade/roster_copy.hpp"
#include "harness/grade/testing.hpp"

namespace kaktus {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Sheets : public ::testing::Test, public testing::Scratch {
 protected:
  void add(const std::string& name, std::optional<double> score, const std::string& site = "",
           const std::string& id = "") {
    const Student student{.position = entrants.size(), .key = name + "_" + id, .site = site, .id = id};
    results.submissions.push_back({.name = name, .student = student, .score = score, .max_score = 100});
    entrants.push_back({name, student});
  }

  std::string filled(const std::string& text, const std::string& column = "",
                     const std::string& encoding = "UTF-8") {
    Roster roster = read_roster(write("r.csv", text), encoding);
    choose_column(roster, {column, "flood", results.grading->assignment});
    return replace_all(fill_in(roster, results), "\r\n", "\n");
  }

  Overrides overrides(const std::string& text) {
    return read_overrides(write("o.csv", text), entrants, {.problems = {"flood"}}, ignored);
  }

  Results results{.grading = Grading()};
  std::vector<Entrant> entrants;
  Words ignored;
};

TEST_F(Sheets, FillsInCanvasByIdAndScalesToItsPoints) {
  add("leeann", 85, "canvas", "12");
  add("kimbo", std::nullopt, "canvas", "13");
  add("parkcy", 50, "canvas", "14");
  add("choidee", 10, "canvas", "99");
  const std::string header = "Student,ID,SIS User ID,Section,HW1 (5),HW2 Flood (6),Current Score\n";
  const std::string others =
      "\"Kim, Bo\",13,,A,9,,9\n\"Park, Cy\",14,,A,9,EX,9\n\"Choi, Dee\",15,99,A,9,,9\n";
  EXPECT_EQ(filled("My course\n\n" + header +
                   "    Points Possible,,,,10,20.00,(read only)\n,,,,,,\n\"Lee, Ann\",12,,A,9,,9\n" + others),
            header + "    Points Possible,,,,10,20.00,(read only)\n\"Lee, Ann\",12,,A,9,17,9\n" + others);
  EXPECT_THAT(results.grading->roster->without_submission, ElementsAre("Choi, Dee 15"));
  EXPECT_THAT(results.grading->roster->not_on_roster, ElementsAre("choidee 99"));
  EXPECT_EQ(results.grading->roster->scaled_to, 20);
}

TEST_F(Sheets, NeverWritesOverAnotherAssignment) {
  add("leeann", 85, "canvas", "12");
  const std::string roster = "Student,ID,Section,HW1 (5)\nAnn,12,A,9\n";
  EXPECT_EQ(filled(roster), "Student,ID,Section,HW1 (5),flood\nAnn,12,A,9,85\n");
  EXPECT_EQ(filled(roster, "hw1"), "Student,ID,Section,HW1 (5)\nAnn,12,A,85\n");
}

TEST_F(Sheets, FindsTheProblemByWholeWordsAndCountsWhatItReplaces) {
  add("leeann", 85, "canvas", "12");
  const std::string header = "Student,ID,Section,Flooding (5),HW2:flood (6)\n";
  EXPECT_EQ(filled(header + "Ann,12.0,A,9,7\n"), header + "Ann,12.0,A,9,85\n");
  EXPECT_EQ(results.grading->roster->replaced, 1);
}

TEST_F(Sheets, AnUntidyRowLeavesAWorksheetMoodles) {
  add("Ann", 50, "moodle", "7");
  const std::string header = "Identifier,Full name,Grade,Maximum Grade\n";
  const std::string rest = "Participant 8,Bo,,10.00\nTotal,,,\n";
  EXPECT_EQ(filled(header + "Participant 7,Ann,,\n" + rest), header + "Participant 7,Ann,5,\n" + rest);
  EXPECT_THROW(filled(header + "Participant 7,Ann,,N/A\n"), UsageError);
  EXPECT_THROW(filled("Identifier,Grade,Scale\nParticipant 7,,Pass\n"), UsageError);
}

TEST_F(Sheets, ASerialNumberIsNoCanvasId) {
  add("leeann", 85, "canvas", "11");
  EXPECT_EQ(filled("ID,Name,Grade\n11,Zed Other,\n12,Ann Lee,\n"),
            "ID,Name,Grade\n11,Zed Other,\n12,Ann Lee,85\n");
}

TEST_F(Sheets, FillsInMoodleInAnyLanguage) {
  add("Ann Lee", 62.5, "moodle", "7");
  const std::string header = "\uFEFFID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert\n";
  EXPECT_EQ(
      filled(header + "Teilnehmer/in7;Ann Lee;ok;;100,00;-\nTeilnehmer/in8;Ann Lee;ok;;100,00;-\n"),
      header + "Teilnehmer/in7;Ann Lee;ok;\"62,5\";\"100,00\";-\nTeilnehmer/in8;Ann Lee;ok;;\"100,00\";-\n");
}

TEST_F(Sheets, MatchesASpreadsheetOnlyWhereThereIsNoDoubt) {
  add("leeann", 1, "canvas", "900");
  add("Bo Kim", 2, "moodle", "1");
  add("20231234_cy", 3);
  add("hw1-dee-d", 4);
  add("Ed Yu", 5);
  const std::string text = filled(
      "Course:\tCS 101\n\nID\tFirst name\tLast "
      "name\tEmail\tGrade\n1\tAnn\tLEE\n\n2\tBo\tKim\n20231234\t=Cy()\tPark\n"
      "4\tDee\tDoe\tdee-d@example.edu\n5\tEd\tYu\n6\tEd\tYu\n");
  EXPECT_THAT(text, HasSubstr("Course:\tCS 101\n\nID"));
  EXPECT_THAT(text, HasSubstr("1\tAnn\tLEE\t\t1\n\t\t\t\t\n2\tBo\tKim\t\t2\n20231234\t'=Cy()\tPark\t\t3\n"));
  EXPECT_THAT(results.grading->roster->not_on_roster, ElementsAre("Ed Yu"));
}

TEST_F(Sheets, ARosterInAnotherEncodingNeedsItsName) {
  add("탈출", 7);
  const std::string roster = "no,name\n1,\xC5\xBB\xC3\xE2\n";
  EXPECT_THAT(testing::error_of<UsageError>([&] { filled(roster); }), HasSubstr("--roster-encoding"));
  EXPECT_EQ(filled(roster, "", "cp949"), "\uFEFFno,name,flood\n1,탈출,7\n");
}

TEST_F(Sheets, FillsInCanvassExportWithTwoColumnsOfNames) {
  add("leeann", 100, "canvas", "101");
  add("parkcy", 100, "canvas", "103");
  const std::string top =
      "LastName,FirstName,ID,SIS Login ID,Section,HW (555),flood Current Score\n    Points "
      "Possible,,,,,10.00,(read only)\n";
  EXPECT_EQ(filled(top + "Lee,Ann,101,ann,A,,\nPark,Cy,103,cy,A,EX,\n"),
            top + "Lee,Ann,101,ann,A,10,\nPark,Cy,103,cy,A,EX,\n");
}

TEST_F(Sheets, AMoodleTeamsNumberIsNoParticipants) {
  add("Team A", 100, "moodle", "12");
  add("Team B", 0, "moodle", "13");
  add("Default group", 50, "moodle");
  const auto sheet = [](const std::string& group, const Words& marks) {
    return "Identifier,Full name," + group + ",Grade,Maximum Grade\nParticipant 11,Ann Lee,Team A," +
           marks[0] + ",100\nParticipant 12,Bob Kim,Team B," + marks[1] +
           ",100\nParticipant 13,Cy Park,Team A," + marks[0] + ",100\nParticipant 14,Di Cho,Default group," +
           marks[2] + ",100\n";
  };
  for (const char* title : {"Group", "모둠"})
    EXPECT_EQ(filled(sheet(title, Words(3))), sheet(title, {"100", "0", "50"}));
  const std::string without_groups =
      "Identifier,Full name,Grade,Maximum Grade\nParticipant 12,Bob Kim,,100\n";
  EXPECT_EQ(filled(without_groups), without_groups);
}

TEST_F(Sheets, FillsInBlackboardByUsernameInTheDownloadsColumn) {
  add("a.lee", 50, "blackboard", "a.lee");
  add("Team 1", 100, "blackboard", "Team 1");
  const std::string header =
      "Last Name\tFirst Name\tUsername\tGroup [Total Pts: 0 Text] |1\tTotal [Total Pts: up to 30 Score] "
      "|2\tHW1 [Total Pts: 10 Score] |3\tHW2 [Total Pts: 20 Score] |4\n";
  results.grading->assignment = "HW2";
  EXPECT_EQ(
      filled(header +
             "Lee\tAnn\ta.lee\t\t\t\tNeeds Grading\nLee\tAl\talee\t\t\t\t\nKim\tBo\tbk\tTeam 1\t\t\t\n"),
      header + "Lee\tAnn\ta.lee\t\t\t\t10\nLee\tAl\talee\t\t\t\t\nKim\tBo\tbk\tTeam 1\t\t\t20\n");
  EXPECT_THROW(filled("Last Name,First Name,Username,HW2 [Total Pts: 20 Letter] |4\nLee,Ann,a.lee,\n"),
               UsageError);
}

TEST_F(Sheets, FillsInGitHubClassroomByLoginOrTeam) {
  add("hw1-AnnLee", 100, "", "AnnLee");
  add("hw1-bob-k", 10, "", "bob-k");
  add("hw1-team-002", 70, "", "team-002");
  const std::string header = "identifier,github_username,github_id,name,group_name";
  EXPECT_EQ(
      filled(
          header +
          "\nstudent01,annlee,1,,\nstudent02,bobk,2,,\nstudent03,cy,3,,team 002\nstudent04,di,4,,team 002\n"),
      header +
          ",flood\nstudent01,annlee,1,,,100\nstudent02,bobk,2,,,\nstudent03,cy,3,,team "
          "002,70\nstudent04,di,4,,team 002,70\n");
}

TEST_F(Sheets, NamesThatAreOnlyAlikeDoNotMatch) {
  add("anne-marie", 1);
  add("Team 1.1", 2, "moodle", "5");
  add("C++", 3, "moodle", "6");
  EXPECT_EQ(filled("Name,Email,Group\nMarie Curie,marie@x.org,C#\nAl,,Team 1.1\nBo,,Team 11\nCy,,C++\n"),
            "Name,Email,Group,flood\nMarie Curie,marie@x.org,C#,\nAl,,Team 1.1,2\nBo,,Team 11,\nCy,,C++,3\n");
}

TEST_F(Sheets, ARowThatAnEmailedFileFitsTooIsNotFilledIn) {
  add("leeann", 0, "canvas", "12");
  add("Ann Lee", 100);
  const std::string roster = "Student,ID,Section,flood (5)\n\"Lee, Ann\",12,A,\n";
  EXPECT_EQ(filled(roster), roster);
  EXPECT_THAT(results.grading->roster->not_on_roster,
              ::testing::Each(HasSubstr("two submissions fit one row")));
}

TEST_F(Sheets, TheMaximumIsFoundWhereverTheSheetGivesIt) {
  add("Ann", 50, "canvas", "12");
  for (const char* roster :
       {"Student,ID,Section,flood (5)\n    배점,,,10.00\nAnn,12,A,\n",
        "Name,flood\nPoints Possible,10\nAnn,\n", "Name,flood (out of 10)\nAnn,\n", "Name,flood /10\nAnn,\n"})
    EXPECT_THAT(filled(roster), ::testing::EndsWith(",5\n"));
}

TEST_F(Sheets, AHeaderPastTheLimitIsRefused) {
  add("Ann", 1);
  for (const std::string table : {"Name;Grade\nAnn;\n", "번호,이름\n1,Ann\n"}) {
    const auto below = [&](std::size_t rows) {
      return replace_all(std::string(rows, '*'), "*", "My course\n") + table;
    };
    EXPECT_THAT(filled(below(29)), ::testing::EndsWith("1\n"));
    EXPECT_THAT(testing::error_of<UsageError>([&] { filled(below(30)); }),
                HasSubstr("r.csv:31: the header lies past the limit of 30 rows"));
  }
}

TEST_F(Sheets, OverridesMayHaveColumnsOfTheUsersOwn) {
  add("Ann", 10);
  EXPECT_EQ(overrides("student,Student ID,points,Remarks,Time\nAnn,7,5,ask Bo,9\n").at(0).whole.shown.points,
            5);
  EXPECT_THAT(ignored, ElementsAre("Student ID", "Remarks", "Time"));
}

TEST_F(Sheets, OverridesAddUpAndStopAtZero) {
  add("Ann Lee", 10, "moodle", "7");
  add("Bo", std::nullopt);
  const Overrides read =
      overrides("Decisions\nStudent; Points ;Reason\n7;−12,5;late\n\nann lee;+1;\"kind,\nvery\"\nBo;5;x\n");
  for (const auto& [position, decision] : read) apply(decision.whole, results.submissions.at(position));
  EXPECT_EQ(results.submissions[0].score, 0);
  EXPECT_EQ(results.submissions[0].override->points, -11.5);
  EXPECT_EQ(results.submissions[0].override->judged_score, 10);
  EXPECT_EQ(results.submissions[0].override->reason, "late; kind, very");
  EXPECT_EQ(results.submissions[1].score, std::nullopt);
}

TEST_F(Sheets, ABadOverrideNamesItsLine) {
  add("Ann", 1, "moodle", "7");
  add("Ann", 1, "moodle", "8");
  const std::map<std::string, std::string> refusals{
      {"student,pionts\n", "o.csv:1: unknown column \"pionts\""},
      {"student,points\n\nBob,1\n", "o.csv:3: no student of the class is \"Bob\""},
      {"student,points\nAnn,1\n", "write one of: Ann_7, Ann_8"},
      {"student,points\n7,10%\n", "\"10%\" is not a number"},
      {"student,points\n7,2,5\n", "\"5\" stands under no title"},
      {"student,encoding\n7,klingon\n", "o.csv:2: unknown encoding"},
      {"student,points,File name\n", "if it means \"file\""},
      {"student,penalty,reason\n", "no other column changes a mark"},
      {"PK\3\4", "save it as CSV"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT(testing::error_of<UsageError>([&] { overrides(refusal.first); }), HasSubstr(refusal.second));
}

}  // namespace
}  // namespace kaktus
