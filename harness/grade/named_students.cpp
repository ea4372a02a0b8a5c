#include "harness/grade/named_students.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/override_sheet.hpp"
#include "harness/grade/roster_match.hpp"

namespace kaktus {
namespace {

class NameFinder {
 public:
  NameFinder(const Sheet& sheet, std::vector<Entrant>& entrants, const Roster* roster)
      : sheet_(sheet), entrants_(entrants), roster_(roster) {}

  void add_if_new(const CsvRow& row) {
    const bool says_add = says_yes(sheet_, row, "add");
    if (find(row)) return;
    const std::optional<std::size_t> listed = roster_row(row);
    if (!listed && !says_add) return;
    if (listed) (*by_row_)[*listed] = entrants_.size();
    entrants_.push_back(listed ? entrant_on(*roster_, *listed, name_in(row))
                               : Entrant{printable_line(name_in(row), 200)});
    entrants_.back().student.added = true;
  }

  std::optional<std::size_t> find(const CsvRow& row) {
    if (const auto index = in_the_class(row)) return index;
    const std::optional<std::size_t> listed = roster_row(row);
    if (listed && !by_row_) by_row_ = entrants_by_row(*roster_, entrants_);
    return listed && by_row_->contains(*listed) ? std::optional(by_row_->at(*listed)) : std::nullopt;
  }

  std::string name_in(const CsvRow& row) const {
    std::string given = file_name_as_text(cell_under(sheet_, row, "student"));
    if (given.empty()) sheet_.fail(row, "the row names no student");
    return given;
  }

 private:
  std::optional<std::size_t> in_the_class(const CsvRow& row) const {
    const std::string given = name_in(row);
    const std::string plain = folded(given);
    const std::array<std::function<bool(const Entrant&)>, 3> ways{
        [&](const Entrant& one) { return given == one.student.id || given == one.name; },
        [&](const Entrant& one) { return given == one.student.key; },
        [&](const Entrant& one) {
          return !plain.empty() && is_among(plain, {folded(one.name), folded(one.student.email)});
        }};
    for (const auto& fits : ways) {
      Words keys;
      for (const Entrant& one : entrants_) {
        if (fits(one)) keys.push_back(one.student.key);
      }
      if (keys.size() == 1) return std::ranges::find_if(entrants_, fits) - entrants_.begin();
      if (keys.size() > 1)
        sheet_.fail(row,
                    fmt::format("\"{}\" fits several students; write one of: {}", given, join(keys, ", ")));
    }
    return std::nullopt;
  }

  std::optional<std::size_t> roster_row(const CsvRow& row) const {
    if (roster_ == nullptr) return std::nullopt;
    const std::vector<std::size_t> rows = rows_named(*roster_, name_in(row));
    if (rows.size() > 1)
      sheet_.fail(row, "\"" + name_in(row) + "\" fits several rows of the roster; write an id or an email");
    return rows.empty() ? std::nullopt : std::optional(rows.front());
  }

  const Sheet& sheet_;
  std::vector<Entrant>& entrants_;
  const Roster* roster_;
  std::optional<std::map<std::size_t, std::size_t>> by_row_;
};

}  // namespace

std::vector<std::size_t> students_named_in(const Sheet& overrides, std::vector<Entrant>& entrants,
                                           const Roster* roster) {
  const std::size_t before = entrants.size();
  NameFinder adder(overrides, entrants, roster);
  for (const CsvRow& row : overrides.rows) adder.add_if_new(row);
  if (entrants.size() > before) number(entrants);

  NameFinder finder(overrides, entrants, roster);
  std::vector<std::size_t> positions;
  for (const CsvRow& row : overrides.rows) {
    const std::optional<std::size_t> index = finder.find(row);
    if (!index) {
      overrides.fail(
          row, fmt::format("no student of the class is \"{}\"; write a name or an id as grades.csv has it. A "
                           "team is named as a whole. For one who is not in the download, pass --roster, or "
                           "write yes in a column \"add\"",
                           finder.name_in(row)));
    }
    positions.push_back(entrants[*index].student.position);
  }
  return positions;
}

}  // namespace kaktus
