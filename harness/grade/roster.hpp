#pragma once

#include "harness/grade/sheet.hpp"
#include "harness/results/results.hpp"

namespace kaktus {

// A gradebook, and the column of it that gets the marks.
struct Roster {
  enum class Kind { canvas, moodle, spreadsheet };

  Sheet sheet;
  Kind kind = Kind::spreadsheet;
  std::vector<std::size_t> people;  // the rows that are not empty or the site's own
  std::size_t mark_column = 0;
  std::optional<std::size_t> points_row;  // Canvas's "Points Possible"
  std::optional<double> max_mark;
  bool decimal_comma = false;
};

// `column` is the title of the one to fill in, or empty to go by docs/teaching-assistants.md; a new one is
// named `problem`.
Roster read_roster(const std::filesystem::path& file, const std::string& encoding, const std::string& column,
                   const std::string& problem);

}  // namespace kaktus
