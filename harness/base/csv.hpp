#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kaktus {

struct CsvRow {
  std::size_t line = 0;  // on which it starts
  std::vector<std::string> cells;
};

// Keeps empty lines, as rows without cells, and spaces. A quote that is never closed is a UsageError that
// calls the text `name`.
std::vector<CsvRow> parse_csv(std::string_view text, char separator, const std::string& name);

// One row with its CRLF, quoted where it must be.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

// Text for a cell, which no spreadsheet takes for a formula.
std::string inert_cell(std::string_view text);

}  // namespace kaktus
