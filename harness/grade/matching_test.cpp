#include "harness/grade/matching.hpp"

#include <gmock/gmock.h>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

// Each word is a program: for each problem, how many of its 2 samples it passes, "-" if it prints nothing, or
// "!" if kaktus fails. A letter after that names a problem, from "a".
std::vector<Contender> contenders_of(std::string_view programs) {
  std::vector<Contender> all;
  for (const std::string_view word : split_words(programs)) {
    Contender& one = all.emplace_back();
    for (const char sign : word) {
      if (sign >= 'a') {
        one.named_for = sign - 'a';
      } else {
        one.fits.push_back(
            {true, sign == '!', sign > '0' ? static_cast<std::size_t>(sign - '0') : 0, 2, sign == '-'});
      }
    }
  }
  return all;
}

// A word for each problem: its programs, with "?" if it may have none, or "." for none.
std::string paired(const std::vector<Contender>& contenders, std::vector<Vacancy> vacancies = {}) {
  vacancies.resize(contenders.front().fits.size());
  std::vector<std::string> words;
  for (const Pairing& pairing : pair_up(contenders, vacancies)) {
    std::string& word = words.emplace_back(pairing.contenders.empty() ? "." : "");
    for (const std::size_t one : pairing.contenders) word += std::to_string(one);
    if (pairing.may_be_absent) word += "?";
  }
  return join(words, " ");
}

TEST(Matching, GoesByTheSamplesThenByWhatIsLeftOver) {
  const std::map<std::string, std::string> pairings{
      {"002 200 010", "1 2 0"},  // each fits one
      {"200 020 000", "0 1 2"},  // one file and one problem are left
      {"200 020", "0 1 ."},      // no file is left
      {"20 10", "0 1"},          // a lucky sample does not bind a file
      {"22 02", "0 1"},          // one choice is left
      {"20 10 02", "0 2"},       // a draft
      {"20 20", "01 ."},         // the marks must agree
      {"200 000 000", "0 12 12"}, {"200 000", "0 1? 1?"}, {"22 22", "01 01"},  {"22", "0? 0?"},
      {"200 000c 000", "0 2 1"},                                                // names come last
      {"10b 00", "1 0"},          {"20b 00", "0 1"},      {"20 00 --", "0 1"},  // a helper
      {"20 --", "0 1"},           {"10 !!", "01 1"},      {"20 !!", "0 1"}};
  for (const auto& [programs, expected] : pairings)
    EXPECT_EQ(paired(contenders_of(programs)), expected) << programs;
}

TEST(Matching, ADraftOfAFilledProblemIsNotLeftOver) {
  EXPECT_EQ(paired(contenders_of("20"), {{.is_filled = true}}), ". .");
  EXPECT_EQ(paired(contenders_of("22"), {{.is_filled = true}}), ". 0");
}

TEST(Matching, SecretCasesDoNotChooseAmongAProblemsPrograms) {
  EXPECT_EQ(paired(contenders_of("20 10 02"), {{.has_samples = false}}), "01 2");
}

TEST(Matching, ALaterUploadReplacesOnlyAFileOfItsOwnProblem) {
  const std::map<std::string, std::string> pairings{{"20 02", "0 1"}, {"20 20", "1 ."}, {"20 00 02", "1 2"}};
  for (const auto& [programs, expected] : pairings) {
    std::vector<Contender> contenders = contenders_of(programs);
    contenders[0].later_upload = 1;
    EXPECT_EQ(paired(contenders), expected) << programs;
  }
}

TEST(Matching, ANameCountsByWholeWords) {
  const std::vector<std::string> problems{"a", "sum", "sum2", "max-flow"};
  const std::map<std::string, std::optional<std::size_t>> named{
      {"main.py", std::nullopt}, {"hw/A.py", 0},           {"my_sum.c", 1}, {"sum_2.c", 2},
      {"MaxFlow.java", 3},       {"a_sum.c", std::nullopt}};
  for (const auto& [path, problem] : named) EXPECT_EQ(problem_named_by(path, problems), problem) << path;
}

}  // namespace
}  // namespace kaktus
