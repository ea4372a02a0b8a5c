#pragma once

#include <filesystem>
#include <optional>

#include "harness/base/csv.hpp"

namespace kaktus {

// A table as a spreadsheet or a course site saves it.
struct Sheet {
  std::string name;
  char separator = ',';
  bool has_byte_order_mark = false;
  std::vector<CsvRow> above;  // titles and empty rows
  CsvRow header;
  std::vector<CsvRow> rows;  // none is shorter than the header; some may be empty

  // The first whose title is one of these, whatever its letter case and spaces.
  std::optional<std::size_t> column(std::initializer_list<std::string_view> titles) const;
  [[noreturn]] void fail(const CsvRow& row, const std::string& message) const;
};

// The header is the first row with one of `titles` (as `folded` gives them) or else the first of the fullest,
// and the separator the one that gives it most cells. `cure` is for a file that is not in `encoding`.
Sheet read_sheet(const std::filesystem::path& file, const std::string& encoding, const std::string& cure,
                 std::initializer_list<std::string_view> titles);

bool is_empty(const CsvRow& row);

// 7.5, 7,5, +7.5 or −7.5; nothing for anything else, and for 1,234, which may be either of two numbers.
std::optional<double> number_in(std::string_view cell);

}  // namespace kaktus
