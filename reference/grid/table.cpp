#include "reference/grid/table.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus::grid {
namespace {

std::string column_numbers(int columns, std::size_t width) {
  // Two digits in two places would run together.
  const int every = columns > 10 && width < 3 ? 5 : 1;
  std::string line = "   ";
  for (int column = 0; column < columns; ++column)
    line += fmt::format("{:>{}}", column % every == 0 ? std::to_string(column) : "", width);
  return std::string(trim_end(line)) + "\n";
}

}  // namespace

std::string draw_table(const Grid<std::string>& cells, std::size_t width) {
  std::string text = column_numbers(cells.size().columns, width);
  for (int row = 0; row < cells.size().rows; ++row) {
    text += fmt::format("{:>2} ", row);
    for (int column = 0; column < cells.size().columns; ++column) text += cells[{row, column}];
    text += '\n';
  }
  return text;
}

}  // namespace kaktus::grid
