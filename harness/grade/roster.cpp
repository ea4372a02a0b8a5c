#include "harness/grade/roster.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/roster_match.hpp"

namespace kaktus {
namespace {

using Kind = Roster::Kind;

bool holds_for_all_people(const Roster& roster, std::size_t column,
                          const std::function<bool(const std::string&)>& holds) {
  return std::ranges::all_of(roster.people,
                             [&](std::size_t row) { return holds(roster.sheet.rows[row].cells[column]); });
}

bool is_blank(const Roster& roster, std::size_t column) {
  return holds_for_all_people(roster, column, [](const std::string& cell) {
    return is_among(trim(cell), {"", "-"});
  });
}

// The first of a column's cells that is not blank.
std::string first_filled(const Roster& roster, std::size_t column) {
  for (const std::size_t row : roster.people) {
    if (const std::string& cell = roster.sheet.rows[row].cells[column]; !trim(cell).empty()) return cell;
  }
  return "";
}

// Moodle's titles are in the site's language, so its "Maximum Grade" is known by its cells: all one "100.00".
std::optional<std::size_t> moodle_maximum_column(const Roster& roster) {
  if (const auto titled = roster.sheet.column({"maximumgrade"})) return titled;
  for (std::size_t column = roster.sheet.header.cells.size(); column-- > 2;) {
    const std::string first = first_filled(roster, column);
    const bool has_decimals = first.find_first_of(".,") != std::string::npos && number_in(first);
    if (has_decimals && holds_for_all_people(roster, column, [&](const std::string& cell) {
          return cell == first || trim(cell).empty();
        }))
      return column;
  }
  return std::nullopt;
}

// Rows that are no participant's, such as a total, are no people there.
bool take_as_moodle(Roster& roster) {
  Roster participants{.sheet = roster.sheet, .people = roster.people};
  std::erase_if(participants.people, [&](std::size_t row) {
    const std::string& cell = roster.sheet.rows[row].cells[0];
    return participant_in(cell).empty() || is_digits(trim(cell));
  });
  const bool is_moodle = 2 * participants.people.size() >= roster.people.size() &&
                         (roster.sheet.column({"identifier"}) == 0 || moodle_maximum_column(participants));
  if (is_moodle) roster.people = participants.people;
  if (is_moodle && roster.sheet.column({"scale"}))
    roster.sheet.fail(roster.sheet.header,
                      "this assignment is graded on a scale, and kaktus gives points; change its grade type");
  return is_moodle;
}

bool is_canvas(const Sheet& sheet) {
  return sheet.column({"student"}) == 0 && sheet.column({"id"}) == 1 &&
         sheet.column({"section", "sisuserid", "sisloginid"});
}

// By whole words, so that hw1 is not in "HW10", nor sum in "Paper summary".
bool names(std::string title, const std::string& problem) {
  std::ranges::replace_if(
      title,
      [](char byte) {
        return contains("-_:/(", {&byte, 1});
      },
      ' ');
  const std::vector<std::string_view> words = split_words(title);
  for (auto start = words.begin(); start != words.end(); ++start) {
    std::string run;
    for (auto word = start; word != words.end() && run.size() < problem.size(); ++word) {
      run += folded(*word);
      if (run == problem) return true;
    }
  }
  return false;
}

void take_out_canvas_rows(Roster& roster) {
  std::erase_if(roster.people, [&](std::size_t index) {
    const CsvRow& row = roster.sheet.rows[index];
    if (folded(row.cells[0]) == "pointspossible") roster.points_row = index;
    return roster.points_row == index || (trim(row.cells[0]).empty() && trim(row.cells[1]).empty());
  });
}

// "Homework 3 (1234)" without its number, or "" for a title that is no assignment's.
std::string canvas_assignment(std::string_view title) {
  title = trim(title);
  const std::size_t opening = title.rfind('(');
  if (opening == std::string_view::npos || !title.ends_with(')')) return "";
  return is_digits(title.substr(opening + 1, title.size() - opening - 2))
             ? std::string(title.substr(0, opening))
             : "";
}

std::vector<std::size_t> columns_where(const Sheet& sheet,
                                       const std::function<bool(const std::string&)>& holds) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < sheet.header.cells.size(); ++column) {
    if (holds(sheet.header.cells[column])) columns.push_back(column);
  }
  return columns;
}

std::optional<std::size_t> column_for(const Roster& roster, const std::string& problem) {
  const Sheet& sheet = roster.sheet;
  if (roster.kind == Kind::moodle) {
    if (const auto grade = sheet.column({"grade"})) return grade;
    if (const auto maximum = moodle_maximum_column(roster)) return *maximum - 1;
    sheet.fail(sheet.header, "there is no column \"Grade\"; name the one to fill in with --roster-column");
  }
  auto columns =
      columns_where(sheet, [&](const std::string& title) { return names(title, folded(problem)); });
  if (columns.size() > 1)
    sheet.fail(sheet.header, "several columns name " + problem + "; choose one with --roster-column");
  if (columns.size() == 1) return columns.front();
  // Another assignment's marks must not be written over.
  columns = columns_where(sheet, [&](const std::string& title) {
    return !canvas_assignment(title).empty() ||
           is_among(folded(title), {"grade", "score", "mark", "marks", "points"});
  });
  return columns.size() == 1 && is_blank(roster, columns.front()) ? std::optional(columns.front())
                                                                  : std::nullopt;
}

std::optional<std::size_t> column_titled(const Sheet& sheet, const std::string& wanted) {
  const auto columns = columns_where(sheet, [&](const std::string& title) {
    return is_among(folded(wanted), {folded(title), folded(canvas_assignment(title))}) &&
           !folded(wanted).empty();
  });
  if (columns.size() > 1) sheet.fail(sheet.header, "several columns have the title \"" + wanted + "\"");
  return columns.empty() ? std::nullopt : std::optional(columns.front());
}

std::size_t add_column(Sheet& sheet, const std::string& title) {
  std::size_t column = sheet.header.cells.size();
  for (const CsvRow& row : sheet.rows) column = std::max(column, row.cells.size());
  sheet.header.cells.resize(column);
  sheet.header.cells.push_back(title);
  for (CsvRow& row : sheet.rows) row.cells.resize(column + 1);
  return column;
}

void read_maximum(Roster& roster) {
  std::string cell;
  if (roster.points_row) cell = roster.sheet.rows[*roster.points_row].cells[roster.mark_column];
  if (const auto column = moodle_maximum_column(roster); column && roster.kind == Kind::moodle)
    cell = first_filled(roster, *column);
  if (!trim(cell).empty() && !number_in(cell))
    throw UsageError(fmt::format("{}: the column's maximum, \"{}\", is no number to scale the marks to",
                                 roster.sheet.name, cell));
  if (number_in(cell) > 0) roster.max_mark = number_in(cell);
  roster.decimal_comma = contains(cell, ",") || (roster.sheet.separator == ';' && !contains(cell, "."));
}

}  // namespace

Roster read_roster(const std::filesystem::path& file, const std::string& encoding, const std::string& column,
                   const std::string& problem) {
  Roster roster{read_sheet(
      file, encoding, "name its encoding, as in --roster-encoding cp949",
      {"student", "id", "identifier", "name", "fullname", "firstname", "lastname", "surname", "email",
       "emailaddress", "studentid", "idnumber", "login", "username", "section", "grade"})};
  // The copy is UTF-8, which Excel believes only of a file with the mark.
  roster.sheet.has_byte_order_mark |= folded(encoding) != "utf8";
  for (std::size_t row = 0; row < roster.sheet.rows.size(); ++row) {
    if (!is_empty(roster.sheet.rows[row])) roster.people.push_back(row);
  }
  if (roster.people.empty()) roster.sheet.fail(roster.sheet.header, "there is no student below this header");
  roster.kind = is_canvas(roster.sheet)  ? Kind::canvas
                : take_as_moodle(roster) ? Kind::moodle
                                         : Kind::spreadsheet;
  if (roster.kind == Kind::canvas) take_out_canvas_rows(roster);
  const auto found = column.empty() ? column_for(roster, problem) : column_titled(roster.sheet, column);
  if (!found && roster.kind == Kind::moodle)
    roster.sheet.fail(roster.sheet.header, "there is no column \"" + column + "\"");
  roster.mark_column = found ? *found : add_column(roster.sheet, column.empty() ? problem : column);
  read_maximum(roster);
  return roster;
}

}  // namespace kaktus
