#pragma once

#include "harness/grade/sheet.hpp"

namespace kaktus {

// Checks its titles. The user's own are added to `ignored`, and without a deadline those about time too.
Sheet read_override_sheet(const std::filesystem::path& file, bool has_deadline,
                          std::vector<std::string>& ignored);

// Trimmed; empty where the sheet has no such column.
std::string cell_under(const Sheet& sheet, const CsvRow& row, std::string_view title);

// For a column of yes or no.
bool says_yes(const Sheet& sheet, const CsvRow& row, std::string_view title);

}  // namespace kaktus
