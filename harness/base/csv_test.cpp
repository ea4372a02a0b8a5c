#include "harness/base/csv.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "harness/base/error.hpp"
#include "harness/base/testing.hpp"

namespace kaktus {
namespace {

using ::testing::ElementsAre;

TEST(Csv, KeepsEmptyLinesAndCountsThoseWithinQuotes) {
  const std::vector<CsvRow> rows = parse_csv("a; b\r\n\r\n\"c\nd\";5\" disk\r\ne", ';', "x");
  ASSERT_EQ(rows.size(), 4);
  EXPECT_THAT(rows[0].cells, ElementsAre("a", " b"));
  EXPECT_THAT(rows[1].cells, ElementsAre());
  EXPECT_THAT(rows[2].cells, ElementsAre("c\nd", "5\" disk"));
  EXPECT_EQ(rows[3].line, 5);
}

TEST(Csv, NamesTheLineOfAnOpenQuote) {
  EXPECT_EQ(testing::error_of<UsageError>([] { parse_csv("a\n\"b\nc\n", ',', "x.csv"); }),
            "x.csv:2: a quote is not closed");
}

TEST(Csv, ReadsBackWhatItWrites) {
  EXPECT_TRUE(rc::check([] {
    const auto cell = rc::gen::container<std::string>(rc::gen::elementOf(std::string("a ,;\"\r\n\t")));
    const std::vector<std::string> cells{*cell, *cell};
    RC_ASSERT(parse_csv(csv_line(cells), ',', "x").at(0).cells == cells);
  }));
}

TEST(Csv, DisarmsFormulas) {
  for (const std::string text : {"=1+1", "+1", "-x", "@SUM(A1)", " \t=x"})
    EXPECT_EQ(inert_cell(text), "'" + text);
  EXPECT_EQ(inert_cell("Kim-Lee"), "Kim-Lee");
  EXPECT_EQ(csv_line({"a;=1"}), "\"a;=1\"\r\n");
}

}  // namespace
}  // namespace kaktus
