#include "harness/grade/override_sheet.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"

namespace kaktus {
namespace {

const std::initializer_list<std::string_view> override_titles{"student",   "problem", "file",    "encoding",
                                                              "mark",      "points",  "percent", "deadline",
                                                              "submitted", "excused", "add",     "reason"};

bool is_in_force(std::string_view title, bool has_deadline) {
  return is_among(title, override_titles) && (has_deadline || !is_among(title, "deadline submitted"));
}

// How many letters must be added, dropped, changed or swapped.
std::size_t slips_between(std::string_view one, std::string_view other) {
  std::vector<std::vector<std::size_t>> slips(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j <= other.size(); ++j) {
      slips[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      slips[i][j] = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                              slips[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

// "pionts" or "File name", where the sheet lacks the column that was meant. "Marker" and "Address" are no
// slips.
std::optional<std::string_view> title_meant_by(const std::string& title, const Sheet& sheet,
                                               bool has_deadline) {
  for (const std::string_view ours : override_titles) {
    if (ours == "add" || !is_in_force(ours, has_deadline) || sheet.column({ours})) continue;
    const bool is_near = title.size() < 2 * ours.size() && slips_between(title, ours) <= ours.size() / 3;
    if (is_near || (title.starts_with(ours) && ours != "mark") ||
        (ours == "deadline" && title == "extension"))
      return ours;
  }
  return std::nullopt;
}

void check_header(const Sheet& sheet, bool has_deadline, std::vector<std::string>& ignored) {
  const std::string cure =
      "; the titles are: " + join({override_titles.begin(), override_titles.end()}, ", ");
  bool changes_marks = false;
  for (std::size_t index = 0; index < sheet.header.cells.size(); ++index) {
    const std::string& cell = sheet.header.cells[index];
    const std::string title = folded(cell);
    if (is_in_force(title, has_deadline)) {
      if (sheet.column({title}) != index)
        sheet.fail(sheet.header, "the column \"" + title + "\" stands twice");
      changes_marks |= !is_among(title, "student problem reason");
    } else if (const auto meant = title_meant_by(title, sheet, has_deadline)) {
      sheet.fail(sheet.header,
                 fmt::format("unknown column \"{}\"; if it means \"{}\", call it so", cell, *meant));
    } else if (!title.empty()) {
      ignored.push_back(printable_line(trim(cell), 100));
    }
  }
  if (!sheet.column({"student"})) sheet.fail(sheet.header, "there is no column \"student\"" + cure);
  if (ignored.empty() || changes_marks) return;
  if (is_among(folded(ignored.front()), override_titles))
    sheet.fail(sheet.header, "\"" + ignored.front() + "\" needs an assignment's file with a deadline");
  sheet.fail(sheet.header,
             "kaktus does not know \"" + ignored.front() + "\", and no other column changes a mark" + cure);
}

void check_row(const Sheet& sheet, const CsvRow& row) {
  for (std::size_t index = 0; index < row.cells.size(); ++index) {
    const bool has_title = index < sheet.header.cells.size() && !trim(sheet.header.cells[index]).empty();
    if (!has_title && !trim(row.cells[index]).empty())
      sheet.fail(row, fmt::format("\"{}\" stands under no title; put a cell that holds a \"{}\" in quotes",
                                  row.cells[index], sheet.separator));
  }
}

}  // namespace

Sheet read_override_sheet(const std::filesystem::path& file, bool has_deadline,
                          std::vector<std::string>& ignored) {
  Sheet sheet = read_sheet(file, "UTF-8", "save it as \"CSV UTF-8\"", override_titles);
  check_header(sheet, has_deadline, ignored);
  std::erase_if(sheet.rows, is_empty);
  for (const CsvRow& row : sheet.rows) check_row(sheet, row);
  return sheet;
}

std::string cell_under(const Sheet& sheet, const CsvRow& row, std::string_view title) {
  const auto column = sheet.column({title});
  return column ? std::string(trim(replace_all(row.cells[*column], "\u00a0", " "))) : "";
}

bool says_yes(const Sheet& sheet, const CsvRow& row, std::string_view title) {
  const std::string cell = cell_under(sheet, row, title);
  if (is_among(ascii_lower(cell), "yes y true 1 x ex")) return true;
  if (cell.empty() || is_among(ascii_lower(cell), "no n false 0 -")) return false;
  sheet.fail(row, fmt::format("\"{}\" under \"{}\" is neither yes nor no", cell, title));
}

}  // namespace kaktus
