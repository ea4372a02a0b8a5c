#include "../strict_input.hpp"

int main() {
  StrictInput input;
  const int rows = input.number("R", 1, 50, ' ');
  const int columns = input.number("C", 1, 50, '\n');
  std::string cells;
  for (int row = 0; row < rows; ++row) cells += input.row(columns, ".*XSD");
  for (const char single : {'S', 'D'}) {
    input.require(cells.find(single) != std::string::npos && cells.find(single) == cells.rfind(single),
                  std::string("the map must have exactly one ") + single);
  }
  return input.finish();
}
