#include "harness/judge/failure_kind.hpp"

#include <gmock/gmock.h>

namespace kaktus {
namespace {

TEST(FailureKind, OfAWrongOutputQuotesNothing) {
  const std::map<std::string, std::string> kinds{
      {" \n", "printed nothing"},
      {"7 8\n", "printed too few lines"},
      {"7 8\n9\n77\n", "printed too many lines"},
      {"7\n9\n", "printed too few words"},
      {"1\n2\n3\n", "the words are right, but not on the right lines"},
      {"7 8\n9\n", "printed wrong values, as many as the answer has"}};
  for (const auto& [output, kind] : kinds)
    EXPECT_EQ(kind_of_failure({}, {"", "1 2\n3\n"},
                              {.verdict = Verdict::wrong_answer, .outcome = {.output = output}}),
              kind);
}

TEST(FailureKind, OfACrashNamesOnlyALanguagesOwnException) {
  const std::string unnamed = "crashed, or ended with an exit code other than 0";
  const std::map<std::string, std::string> kinds{
      {"Traceback:\n  File \"a.py\", line 2\nValueError: 7654321", "crashed with ValueError"},
      {"Exception in thread \"7654321\" java.util.NoSuchElementException\n\tat Main.main(Main.java:3)",
       "crashed with NoSuchElementException"},
      {"terminate called after throwing an instance of 'std::out_of_range'\n  what(): 7654321",
       "crashed with out_of_range"},
      {"s7654321.KeyError", "crashed with KeyError"},
      {"E7654321Error: ValueError", unnamed},
      {"Exception in thread \"", unnamed},
      {"", unnamed}};
  for (const auto& [errors, kind] : kinds) {
    const Evaluation crash{
        Verdict::runtime_error, "ended with exit code 76", {.errors = errors, .exit_code = 76}};
    EXPECT_EQ(kind_of_failure({}, {}, crash), kind) << errors;
  }
}

}  // namespace
}  // namespace kaktus
