#include "harness/results/json.hpp"

#include <gmock/gmock.h>

#include "harness/base/error.hpp"
#include "harness/base/testing.hpp"
#include "harness/results/secrecy.hpp"

namespace kaktus {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Results example() {
  const CaseResult secret{.name = "secret/1",
                          .verdict = Verdict::judge_error,
                          .cpu_ms = 1.5,
                          .message = "hidden message",
                          .input = "hidden input",
                          .errors = "hidden errors",
                          .differences = {{1, "hidden answer", "hidden output", "hidden place"}}};
  const SubmissionResult student{
      .name = "김\"x",
      .student = Student{.position = 3, .key = "k", .late = true},
      .override = Override{.points = -2.5},
      .message = secret.message,
      .cases = {{.name = "sample/1", .sample = true, .input = "open\ninput"}, secret},
      .counterexample = Counterexample{.input = "hidden too", .picture = "hidden picture", .secret = true}};
  return {
      .problem = "p", .grading = Grading{.students = 4, .shard = Shard{1, 2}}, .submissions = {student, {}}};
}

Results read(const std::string& text) {
  const testing::Scratch scratch;
  return read_results(scratch.write("r.json", text));
}

TEST(ResultsFile, ReadsBackWhatItWrites) {
  for (const Results& results : {example(), Results()})
    EXPECT_EQ(to_json(read(to_json(results))), to_json(results));
  EXPECT_EQ(read(to_json(example())).submissions.at(0).override->points, -2.5);
}

TEST(ResultsFile, TakesAByteOrderMarkAndNewKeysAndDisarmsEdits) {
  const Results results =
      read("\xEF\xBB\xBF{\"format\": 1, \"new\": [{}], \"submissions\": [{\"name\": \"\\u001b[2J\"}]}");
  ASSERT_EQ(results.submissions.size(), 1);
  EXPECT_EQ(results.submissions[0].name, "\\x1b[2J");
}

TEST(ResultsFile, NamesWhatIsWrong) {
  const std::map<std::string, std::string> refusals{
      {"", "r.json is not a results file"},
      {"[]", "needs a \"format\""},
      {R"({"format": 2, "submissions": [{"cases": 5}]})", "newer kaktus"},
      {R"({"format": 1, "submissions": 3})", "list of \"submissions\""},
      {R"({"format": 1, "submissions": [3]})", "submissions: this must be an object"},
      {"\xFF\xFE{", "UTF-16"},
      {R"({"format": 1, "submissions": [{"cases": [{"verdict": "OK"}]}]})",
       "cases: verdict: this must be a verdict"},
      {std::string(100'000, '['), "limit of 16 levels"}};
  for (const auto& refusal : refusals)
    EXPECT_THAT(testing::error_of<UsageError>([&] { read(refusal.first); }), HasSubstr(refusal.second));
}

// A reader that is quadratic in the length of a list would take hours.
TEST(ResultsFile, TakesAMillionCases) {
  const std::string cases = replace_all(std::string(1'000'000, ','), ",", "{},");
  EXPECT_EQ(
      read(R"({"format": 1, "submissions": [{"cases": [)" + cases + "{}]}]}").submissions.at(0).cases.size(),
      1'000'001);
}

TEST(Secrecy, LeavesOnlySamplesAndFigures) {
  Results results = example();
  hide_secrets(results);
  EXPECT_THAT(to_json(results), Not(HasSubstr("hidden ")));
  EXPECT_EQ(results.submissions[0].cases[0].input, "open\ninput");
  EXPECT_EQ(results.submissions[0].cases[1].cpu_ms, 1.5);
}

}  // namespace
}  // namespace kaktus
