#include "harness/grade/roster_column.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

using Kind = Roster::Kind;

bool is_blank(const Roster& roster, std::size_t column) {
  return std::ranges::all_of(roster.people, [&](std::size_t row) {
    const std::string_view cell = trim(roster.sheet.rows[row].cells[column]);
    // Where a site has no mark, it may say why: EX, N/A, Needs Grading.
    return is_among(cell, {"", "-"}) || (roster.kind == Kind::canvas && is_among(cell, "EX N/A")) ||
           (roster.kind == Kind::blackboard && cell.size() > 2 &&
            cell.find_first_of("0123456789") == std::string_view::npos);
  });
}

// By whole words, so that hw1 is not in "HW10", nor sum in "Paper summary".
bool is_named_in(std::string title, const std::string& problem) {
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

std::vector<std::size_t> columns_where(const Sheet& sheet,
                                       const std::function<bool(const std::string&)>& holds) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < sheet.header.cells.size(); ++column) {
    if (holds(sheet.header.cells[column])) columns.push_back(column);
  }
  return columns;
}

// What a title calls its assignment. Nothing for a site's other columns, such as totals.
std::optional<std::string> assignment_of(const Roster& roster, const std::string& title) {
  const std::optional<AssignmentTitle> found = assignment_in(title);
  if (roster.kind == Kind::blackboard) {
    std::string_view terms = found ? std::string_view(found->terms) : "";
    const bool takes_marks = number_in(take_word(terms)) && trim(terms) != "Text";
    return takes_marks ? std::optional(found->name) : std::nullopt;
  }
  if (found) return found->name;
  const bool is_a_total =
      roster.kind == Kind::canvas && (contains(title, "Current ") || contains(title, "Final "));
  return is_a_total ? std::nullopt : std::optional(title);
}

std::optional<std::size_t> column_titled(const Sheet& sheet, const std::string& wanted) {
  const auto columns = columns_where(sheet, [&](const std::string& title) {
    return is_among(folded(wanted),
                    {folded(title), folded(assignment_in(title).value_or(AssignmentTitle()).name)}) &&
           !folded(wanted).empty();
  });
  if (columns.size() > 1) sheet.fail(sheet.header, "several columns have the title \"" + wanted + "\"");
  return columns.empty() ? std::nullopt : std::optional(columns.front());
}

std::optional<std::size_t> column_for(const Roster& roster, const ColumnNames& names) {
  const Sheet& sheet = roster.sheet;
  if (roster.kind == Kind::moodle) {
    if (const auto grade = sheet.column({"grade"})) return grade;
    if (const auto maximum = moodle_maximum_column(roster)) return *maximum - 1;
    sheet.fail(sheet.header, "there is no column \"Grade\"; name the one to fill in with --roster-column");
  }
  if (const auto titled = names.is_a_title ? column_titled(sheet, names.problem) : std::nullopt)
    return titled;
  if (const auto own =
          roster.kind == Kind::blackboard ? column_titled(sheet, names.assignment) : std::nullopt)
    return own;
  auto columns = columns_where(sheet, [&](const std::string& title) {
    return is_named_in(assignment_of(roster, title).value_or(""), folded(names.problem));
  });
  if (columns.size() > 1)
    sheet.fail(sheet.header, "several columns name " + names.problem + "; choose one with --roster-column");
  if (columns.size() == 1) return columns.front();
  // Another assignment's marks must not be written over.
  columns = columns_where(sheet, [&](const std::string& title) {
    return (assignment_in(title) && assignment_of(roster, title)) ||
           is_among(folded(title), {"grade", "score", "mark", "marks", "points"});
  });
  return columns.size() == 1 && is_blank(roster, columns.front()) ? std::optional(columns.front())
                                                                  : std::nullopt;
}

std::size_t add_column(Sheet& sheet, const std::string& title) {
  std::size_t column = sheet.header.cells.size();
  for (const CsvRow& row : sheet.rows) column = std::max(column, row.cells.size());
  sheet.header.cells.resize(column);
  sheet.header.cells.push_back(title);
  for (CsvRow& row : sheet.rows) row.cells.resize(column + 1);
  return column;
}

// The 10 of "HW1 (out of 10)", "HW1 (10 points)" or "HW1 /10".
std::string maximum_in(const std::string& title) {
  const std::vector<std::string> words =
      words_of(replace_all(replace_all(replace_all(ascii_lower(title), "(", " "), ")", " "), " /", " / "));
  for (std::size_t at = 1; at < words.size(); ++at) {
    const bool follows_a_sign =
        is_among(words[at - 1], "/ max") || (at > 1 && words[at - 2] == "out" && words[at - 1] == "of");
    if (number_in(words[at]) &&
        (follows_a_sign || (at + 1 < words.size() && is_among(words[at + 1], "points pts"))))
      return words[at];
  }
  return "";
}

std::string maximum_of(const Roster& roster) {
  const Sheet& sheet = roster.sheet;
  if (roster.points_row) return sheet.rows[*roster.points_row].cells[*roster.mark_column];
  if (const auto column = roster.kind == Kind::moodle ? moodle_maximum_column(roster) : std::nullopt)
    return first_filled(roster, *column);
  const AssignmentTitle title =
      assignment_in(sheet.header.cells[*roster.mark_column]).value_or(AssignmentTitle());
  std::string_view terms = title.terms;
  const std::string_view points = take_word(terms);
  if (is_among(trim(terms), "Percentage Letter Text Complete/Incomplete"))
    sheet.fail(sheet.header, fmt::format("{} is shown as {}, and kaktus gives points; have Blackboard show "
                                         "it as a score, and download it again",
                                         title.name, trim(terms)));
  return points.empty() ? maximum_in(sheet.header.cells[*roster.mark_column]) : std::string(points);
}

}  // namespace

void choose_column(Roster& roster, const ColumnNames& names) {
  Sheet& sheet = roster.sheet;
  const auto found = names.given.empty() ? column_for(roster, names) : column_titled(sheet, names.given);
  if (!found && roster.kind == Kind::moodle)
    sheet.fail(sheet.header, "there is no column \"" + names.given + "\"");
  roster.mark_column = found ? *found : add_column(sheet, names.given.empty() ? names.problem : names.given);
  const std::string cell = maximum_of(roster);
  if (!trim(cell).empty() && !number_in(cell))
    throw UsageError(fmt::format("{}: the column's maximum, \"{}\", is no number to scale the marks to",
                                 sheet.name, cell));
  if (number_in(cell) > 0) roster.max_mark = number_in(cell);
  roster.decimal_comma = contains(cell, ",") || (sheet.separator == ';' && !contains(cell, "."));
}

}  // namespace kaktus
