#include "reference/grid/notation.hpp"

#include <sys/resource.h>

#include <gmock/gmock.h>

#include "harness/base/units.hpp"
#include "harness/problem/parts.hpp"

namespace kaktus::grid {
namespace {

using namespace std::string_view_literals;
using common::Form;
using common::Reader;

// The board of a small format, or the complaint about it.
std::string read(std::string_view text, Form form) {
  constexpr Notation notation{"ab", true};
  try {
    Reader reader(text, form);
    const auto words = reader.fields("R C");
    const Size size{reader.number(words[0], "R", 1, 9), reader.number(words[1], "C", 1, 9)};
    const Board board = read_board(reader, size, notation).board;
    reader.expect_end();
    return write_board(board, notation);
  } catch (const InvalidInput& error) {
    return error.what();
  }
}

TEST(Reader, TakesAsTypedWhatTheExactFormRefuses) {
  const std::vector<std::pair<std::string, std::string>> complaints = {
      {"1 2\r\na b\r\n", "line 1: a line must end with \\n alone"},
      {"1 2\ra b\r", "line 1: a line must end with \\n alone"},
      {"1 2\na b", "line 2: the last line must end with a newline"},
      {"1 2\na b \n", "line 2: a line must not start or end"},
      {" 1 2\na b\n", "line 1: a line must not start or end"},
      {"1\t2\na\tb\n", "line 1: only single spaces"},
      {"1 2\na  b\n", "line 2: only single spaces"},
      {"1 2\n\na b\n", "line 2: expected a row of the map, found a blank line"},
      {"1 2\na b\n\n", "line 3: expected the end of the input"},
      {"01 2\na b\n", "line 1: R must be written as 1"},
      {"\uFEFF1 2\na b\n", "line 1: a byte-order mark"}};
  for (const auto& [text, complaint] : complaints) {
    EXPECT_THAT(read(text, Form::exact), testing::StartsWith(complaint));
    EXPECT_EQ(read(text, Form::as_typed), "a b\n");
  }
}

TEST(Reader, NamesTheLineAndTheRuleInBothForms) {
  const std::vector<std::pair<std::string_view, std::string>> complaints = {
      {"", "line 1: expected \"R C\", but the input ends"},
      {"1\n", "line 1: expected \"R C\", found \"1\""},
      {"1 99999999999\n", "line 1: C must be a whole number from 1 to 9"},
      {"1 2x\n", "line 1: C must be a whole number"},
      {"2 2\na b\n", "line 3: expected a row of the map, but the input ends"},
      {"1 2\na\n", "line 2: a row must have 2 cells, not 1"},
      {"1 2\na b a\n", "line 2: a row must have 2 cells, not more"},
      {"1 2\nab\n", "line 2: a cell is one character"},
      {"1 2\na \x1b\n", "line 2: a cell must be one of \"ab\", not \"\\x1b\""},
      {"1 2\na 물\n", "line 2: a cell must be one of \"ab\", not \"물\""},
      {"1 1\na\nb\n", "line 3: expected the end of the input, found \"b\""},
      {"\xff\xfe\x31\0"sv, "line 1: the file is UTF-16"},
      {"1 1\n\0"sv, "line 2: a zero byte"}};
  for (const auto& [text, complaint] : complaints)
    for (const Form form : {Form::exact, Form::as_typed})
      EXPECT_THAT(read(text, form), testing::StartsWith(complaint));
}

TEST(Reader, CountsTheBlankLinesThatItSkips) {
  EXPECT_THAT(read("\r\n1 2\r\n\r\na c\r\n", Form::as_typed), testing::StartsWith("line 4:"));
}

long peak_kib() {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

TEST(Reader, RefusesALongLineWithoutKeepingItsWords) {
  std::string text(16 * mib, ' ');
  for (std::size_t at = 0; at < text.size(); at += 2) text[at] = 'a';
  text.replace(0, 4, "1 1\n").back() = '\n';
  const long before = peak_kib();
  EXPECT_THAT(read(std::string_view(text).substr(4), Form::as_typed),
              testing::StartsWith("line 1: expected \"R C\", found \"a a a"));
  EXPECT_EQ(read(text, Form::as_typed), "line 2: a row must have 1 cell, not more");
  EXPECT_LT(peak_kib() - before, 4096);
}

}  // namespace
}  // namespace kaktus::grid
