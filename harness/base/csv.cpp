#include "harness/base/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace kaktus {
namespace {

struct Reading {
  std::vector<CsvRow> rows;
  CsvRow row{.line = 1};
  std::size_t line = 1;
  int last_end = 0;
};

void add_cell(void* bytes, std::size_t size, void* state) {
  Reading& reading = *static_cast<Reading*>(state);
  const std::string& cell =
      reading.row.cells.emplace_back(size > 0 ? static_cast<const char*>(bytes) : "", size);
  reading.line += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
}

void end_row(int end, void* state) {
  Reading& reading = *static_cast<Reading*>(state);
  // libcsv reports both halves of a CRLF.
  const bool is_second_half =
      std::exchange(reading.last_end, end) == '\r' && end == '\n' && reading.row.cells.empty();
  if (!is_second_half) reading.rows.push_back(std::exchange(reading.row, {.line = ++reading.line}));
}

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, char separator, const std::string& name) {
  csv_parser parser{};
  ::csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, ::csv_free);
  ::csv_set_delim(&parser, static_cast<unsigned char>(separator));
  ::csv_set_space_func(&parser, [](unsigned char /*byte*/) { return 0; });
  Reading reading;
  const bool is_read =
      ::csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &reading) == text.size();
  // A stray quote within a cell is text, but an open one has swallowed every row after it.
  ::csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (!is_read || ::csv_fini(&parser, add_cell, end_row, &reading) != 0)
    throw UsageError(fmt::format("{}:{}: a quote is not closed", name, reading.row.line));
  return std::move(reading.rows);
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  std::vector<std::string> written;
  for (const std::string& cell : cells) {
    std::string& text = written.emplace_back(cell);
    // A spreadsheet may split at another separator than ours, and find a formula behind it.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) continue;
    text.resize(::csv_write(nullptr, 0, cell.data(), cell.size()));
    ::csv_write(text.data(), text.size(), cell.data(), cell.size());
  }
  return join(written, {&separator, 1}) + "\r\n";
}

std::string inert_cell(std::string_view text) {
  const bool may_be_formula = !trim(text).empty() && contains("=+-@", trim(text).substr(0, 1));
  return (may_be_formula ? "'" : "") + std::string(text);
}

}  // namespace kaktus
