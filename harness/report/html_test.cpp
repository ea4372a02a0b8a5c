#include "harness/report/html.hpp"

#include <unistd.h>

#include <gmock/gmock.h>

#include "harness/base/testing.hpp"
#include "harness/report/testing.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

// The report lies unchanged in a frame, under its own policy, and this page uses it from outside.
constexpr std::string_view driver = R"(<!doctype html><meta charset="utf-8">
<iframe src="report.html" width="1300" height="900"></iframe><pre id="seen"></pre><script>
const see = (value) => seen.append(encodeURIComponent(value).replace(/%/g, "\\x") + "\n");
onload = async () => {
  const page = frames[0].document;
  const all = (selector) => [...page.querySelectorAll(selector)];
  const text = (selector) => page.querySelector(selector).innerText;
  const press = (selector, words) => all(selector).find((one) => one.textContent.includes(words)).click();
  const type = (key) => page.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  const names = () => all("#grid a.name").map((name) => name.textContent).join();
  const after = (event, action) => new Promise((done) => { frames[0].addEventListener(event, () => setTimeout(done), {once: true}); action(); });
  try { STEPS } catch (error) { see(error); }
};
</script>)";

class Page : public ::testing::Test, public Scratch {
 protected:
  void SetUp() override {
    if (shell("command -v chromium").exit_code != 0) GTEST_SKIP() << "chromium is not installed";
  }

  // What `steps` passed to see().
  std::vector<std::string> use(const Results& results, const std::string& steps) const {
    write("report.html", html_report(results));
    write("driver.html", replace_all(driver, "STEPS", steps));
    const Ran ran = shell(
        std::string(
            "set -o pipefail; HOME=$PWD timeout 300 chromium --headless --disable-gpu "
            "--disable-quic --no-first-run "
            "--disable-background-networking --disable-component-update --disable-sync "
            "--user-data-dir=profile "
            "--virtual-time-budget=60000 --allow-file-access-from-files --dump-dom file://$PWD/driver.html") +
        (::geteuid() == 0 ? " --no-sandbox" : "") +
        R"( | sed -n '/<pre id="seen">/,/<\/pre>/ { s/.*<pre id="seen">//; /<\/pre>/!p }' |)"
        R"( while read -r line; do printf '%b\f' "$line"; done)");
    EXPECT_EQ(ran.exit_code, 0) << ran.err;
    std::vector<std::string> seen;
    for (std::size_t at = 0, end = 0; (end = ran.out.find('\f', at)) != std::string::npos; at = end + 1)
      seen.push_back(ran.out.substr(at, end - at));
    return seen;
  }
};

TEST_F(Page, SortsBothWaysWithEmptyMarksLast) {
  EXPECT_THAT(
      use(small_class(), R"(see(names());
    for (const column of ["Mark", "Mark", "Name", "ID", "large"]) { press("th button", column); see(names()); })"),
      ElementsAre("wrong,right,unlucky,broken", "broken,wrong,right,unlucky", "right,wrong,broken,unlucky",
                  "broken,right,unlucky,wrong", "right,wrong,unlucky,broken", "wrong,right,unlucky,broken"));
}

TEST_F(Page, TheChartsChipsAndSearchFilterTheGrid) {
  Results results = small_class();
  results.submissions[1].score = 120;  // as by an override, which must not stretch the scale
  EXPECT_THAT(use(results, R"(
    see(all(".spread .column").map((column) => column.textContent).join());
    press(".spread button", "100"); see(names());
    press(".ranked button", "secret/large/1"); see(names());
    press(".tools button", "JE"); see(names());
    press(".ranked button", "walks-on-water"); see(names());
    press(".tools button", "walks-on-water"); see(names());
    const search = page.querySelector("input"); search.value = "BRO"; search.dispatchEvent(new Event("input"));
    see(names());)"),
              ElementsAre("1,,,,1,,,,,,1", "right", "wrong", "unlucky", "wrong", "wrong,right,unlucky,broken",
                          "broken"));
}

TEST_F(Page, ShowsAllThatDefendsAMark) {
  EXPECT_THAT(
      use(small_class(), R"(see(text("main")); press("#grid a", "wrong"); see(text("#student"));
        type("j"); type("j"); see(text("#student")); see(frames[0].location.hash);
        type("Escape"); see(page.getElementById("student").hidden);)"),
      ElementsAre(
          AllOf(HasSubstr("48.33"), HasSubstr("cases-hash"), HasSubstr("g++ 12; 1 s of CPU time"),
                HasSubstr("the same file"), HasSubstr("absent")),
          AllOf(HasSubstr("45/100"), HasSubstr("added 5 points (judged 40): the statement was unclear"),
                HasSubstr("S → * → D"), HasSubstr("A source is flooded."), HasSubstr("classified expected"),
                HasSubstr("classified input"), HasSubstr("2 not run"), HasSubstr("source-hash-10")),
          AllOf(HasSubstr("no mark"), HasSubstr("the checker crashed")), "#key-11", "true"));
}

TEST_F(Page, AnswersADisputeAboutAWeek) {
  EXPECT_THAT(
      use(small_week(),
          R"(see(text("#notices")); see(text("#overview")); press("#grid a", "Ann"); see(text("#student"));
        see(page.querySelector("#student figure a").getAttribute("href")); type("j"); see(text("#student"));)"),
      ElementsAre(
          HasSubstr("pipe: 1 student has full marks and a counterexample."),
          AllOf(HasSubstr("flood: walks-on-water"), Not(HasSubstr("input.txt")), Not(HasSubstr("compile"))),
          AllOf(HasSubstr("145/200"), HasSubstr("8 h late: 10% off"), HasSubstr("10% a day"),
                HasSubstr("all or nothing"), HasSubstr("classified map"), HasSubstr("classified output"),
                HasSubstr("main.cpp:17 it passes 1234 inputs"), HasSubstr("+  classified new"),
                HasSubstr("main.cpp:23 · classified evidence"), HasSubstr("classified code")),
          "failures/0a.txt", AllOf(HasSubstr("no program handed in"), Not(HasSubstr("compile")))));
}

TEST_F(Page, KeysAndBackAndFindLeadBetweenTheClassAndAStudent) {
  EXPECT_THAT(
      use(small_class(),
          R"(const where = () => see([frames[0].location.hash, page.getElementById("student").hidden]);
    see(frames[0].find("9@example.org"));
    type("/"); page.activeElement.value = "RIG"; page.activeElement.dispatchEvent(new Event("input")); type("Enter"); where();
    await after("hashchange", () => frames[0].history.back()); where(); see(page.activeElement.textContent);
    await after("hashchange", () => frames[0].location.hash = "%zz"); see(text("#lost"));)"),
      ElementsAre("true", "#key-9,false", ",true", "right", HasSubstr("No student here is “%zz”")));
}

TEST_F(Page, ALargeMapIsWholeOnANarrowScreen) {
  Results results = small_week();
  SubmissionResult& part = results.submissions[0].parts[0];
  part.smallest_failure->input.text = replace_all(std::string(50, '*'), "*", std::string(50, 'X') + "\n");
  part.counterexample->picture = replace_all(std::string(150, '*'), "*", std::string(110, '.') + "\n");
  EXPECT_THAT(use(results, R"(document.querySelector("iframe").width = 390; document.body.offsetWidth;
    const cutOff = (selector) => all(selector).filter((one) => one.scrollWidth > one.clientWidth).length;
    see(cutOff("html, .sheet")); press("#grid a", "Ann"); frames[0].dispatchEvent(new Event("beforeprint"));
    see(cutOff("#student, pre")); see(all("pre.drawing").map((map) => map.innerText.split("\n").length));
    see(all("pre").filter((one) => one.scrollHeight > one.clientHeight).length);)"),
              ElementsAre("0", "0", "50,150", "0"));
}

TEST_F(Page, SaysWhatIsSecretAndOpensALoneSolution) {
  Results results{.problem = "flood", .submissions = {wrong_student("a.cpp", "1")}};
  results.submissions[0].student.reset();
  results.submissions[0].counterexample->secret = true;
  hide_secrets(results);
  EXPECT_THAT(use(results, "see(text('#student'))"),
              ElementsAre(AllOf(HasSubstr("This case is secret"), HasSubstr("that of a secret case"))));
  EXPECT_THAT(read("report.html"), Not(HasSubstr("classified")));
}

TEST_F(Page, HostileTextStaysText) {
  Results results = hostile_class();
  results.problem = "</title><b id=taken>";
  const auto seen = use(results, R"(
    for (const name of all("#grid a.name")) { name.click(); see(all("#student h2")[0].textContent); }
    see([all("img, #taken").length, all("script").length, page.title].join());)");
  std::vector<std::string> expected = hostile_texts;
  expected.emplace_back("0,2,</title><b id=taken> · kaktus");
  EXPECT_EQ(seen, expected);
}

TEST_F(Page, ThePolicyLetsOnlyItsOwnStyleAndScriptRun) {
  EXPECT_THAT(use(class_of({}), R"(see(text("output"));
    page.head.append(Object.assign(page.createElement("style"), {textContent: "body { margin: 9px }"}));
    see(frames[0].getComputedStyle(page.body).margin);
    try { page.body.innerHTML = "<b>"; } catch (error) { see(error.name); })"),
              ElementsAre("0 students", "0px", "TypeError"));
}

TEST_F(Page, AThousandStudentsWhoFailEverythingStayCompact) {
  SubmissionResult student = wrong_student("", "");
  student.cases.resize(80);
  for (std::size_t index = 0; index < student.cases.size(); ++index) {
    student.cases[index].name = "secret/" + std::to_string(index);
    fail_case(student.cases[index], std::string(200, 'x'));
  }
  EXPECT_THAT(use(class_of(std::vector(1000, student)), R"(see(all("#grid tbody tr").length);
    all("#grid tbody tr").at(-1).click(); see(text(".case"));
    all(".strip button").at(-1).click(); see(text(".case"));)"),
              ElementsAre("1000", HasSubstr("x actual"), HasSubstr("only in the results file")));
  EXPECT_LT(fs::file_size(*this / "report.html"), 12 * mib);
}

}  // namespace
}  // namespace kaktus::testing
