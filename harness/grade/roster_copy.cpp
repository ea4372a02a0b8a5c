#include "harness/grade/roster_copy.hpp"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/roster_match.hpp"

namespace kaktus {
namespace {

using Kind = Roster::Kind;

std::string mark_text(double mark, const Roster& roster) {
  return replace_all(fmt::format("{}", std::round(mark * 100) / 100), ".", roster.decimal_comma ? "," : ".");
}

// The site's names are students' text too. A dash or a negative mark is no formula.
std::string line_of(CsvRow row, char separator) {
  for (std::string& cell : row.cells) {
    if (trim(cell).size() > 1 && !number_in(cell)) cell = inert_cell(cell);
  }
  return csv_line(row.cells, separator);
}

// A site imports nothing above the header, and no empty row.
std::string text_of(const Roster& roster) {
  const Sheet& sheet = roster.sheet;
  const bool keeps_all = roster.kind == Kind::spreadsheet || roster.kind == Kind::classroom;
  std::string text = sheet.has_byte_order_mark ? "\uFEFF" : "";
  for (const CsvRow& row : sheet.above) text += keeps_all ? line_of(row, sheet.separator) : "";
  text += line_of(sheet.header, sheet.separator);
  for (const CsvRow& row : sheet.rows)
    text += keeps_all || !is_empty(row) ? line_of(row, sheet.separator) : "";
  return text;
}

}  // namespace

std::string fill_in(Roster roster, Results& results) {
  Sheet& sheet = roster.sheet;
  const RosterMatch match = match_roster(roster, results.submissions);
  const double max_score = results.submissions.empty() ? 0 : results.submissions.front().max_score;
  const double scale = roster.max_mark && max_score > 0 ? *roster.max_mark / max_score : 1;
  std::size_t replaced = 0;
  Words to_excuse;
  for (const auto& [row, submission] : match.by_row) {
    std::string& cell = sheet.rows[row].cells[*roster.mark_column];
    const bool is_excused =
        is_among(folded(cell), "ex exempt excused") || (roster.kind == Kind::canvas && trim(cell) == "N/A");
    if (submission->excused && !is_excused && roster.kind != Kind::moodle &&
        roster.kind != Kind::blackboard) {
      cell = "EX";
    } else if (submission->excused && !is_excused) {
      to_excuse.push_back(submission->name);
    }
    if (!submission->score || is_excused) continue;
    const std::optional<double> before =
        number_in(std::exchange(cell, mark_text(*submission->score * scale, roster)));
    replaced += before && before != number_in(cell) ? 1U : 0U;
  }
  if (roster.points_row && trim(sheet.rows[*roster.points_row].cells[*roster.mark_column]).empty())
    sheet.rows[*roster.points_row].cells[*roster.mark_column] = mark_text(max_score, roster);

  RosterGaps& gaps = results.grading->roster.emplace(match.gaps);
  gaps.column = printable_line(sheet.header.cells[*roster.mark_column]);
  gaps.replaced = replaced;
  gaps.to_excuse = std::move(to_excuse);
  if (scale != 1) gaps.scaled_to = roster.max_mark;
  return text_of(roster);
}

}  // namespace kaktus
