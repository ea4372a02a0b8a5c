#include "harness/described/writer.hpp"

#include <array>
#include <charconv>

namespace kaktus::described {
namespace {

void write_number(Number value, std::string& text) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
  text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

void write_row(const Item& item, const Field& field, std::size_t row, std::string& text) {
  const Number first_vertex = item.kind == Kind::graph && !item.has(from_zero) ? 1 : 0;
  for (std::size_t column = 0; column < field.columns; ++column) {
    const Number cell = field.cells[row * field.columns + column];
    if (column > 0 && item.has(spaced)) text += ' ';
    if (item.symbols.empty())
      write_number(column < 2 ? cell + first_vertex : cell, text);
    else
      text += item.symbols[static_cast<std::size_t>(cell)];
  }
  text += '\n';
}

}  // namespace

void write_field(const Item& item, const Field& field, std::string& text) {
  if (item.kind == Kind::number) {
    write_number(field.number, text);
    text += item.has(ends_line) ? '\n' : ' ';
  } else if (item.kind == Kind::table || item.kind == Kind::graph) {
    for (std::size_t row = 0; row < field.rows; ++row) write_row(item, field, row, text);
  }
}

}  // namespace kaktus::described
