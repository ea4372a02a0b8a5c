#include "../strict_input.hpp"

int main() {
  StrictInput input;
  for (int maps = input.number("T", 1, 50, '\n'); maps > 0; --maps) {
    const int rows = input.number("N", 5, 50, ' ');
    const int columns = input.number("M", 5, 50, ' ');
    const int start_row = input.number("R", 0, rows - 1, ' ');
    const int start_column = input.number("C", 0, columns - 1, ' ');
    input.number("L", 1, 20, '\n');
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        const bool is_start = row == start_row && column == start_column;
        input.number(is_start ? "the start's type" : "a type", is_start ? 1 : 0, 7,
                     column + 1 < columns ? ' ' : '\n');
      }
    }
  }
  return input.finish();
}
