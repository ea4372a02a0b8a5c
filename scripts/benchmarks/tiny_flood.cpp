// Usage: tiny_flood SEED
// The shell loop's generator: a random flood map of up to 8×8, written as a student would.

#include <iostream>
#include <random>
#include <string>

int main(int count, char** arguments) {
  if (count != 2) return 2;
  std::mt19937 random(static_cast<unsigned>(std::stoul(arguments[1])));
  const std::size_t rows = 1 + random() % 8;
  const std::size_t columns = 2 + random() % 7;
  std::string cells(rows * columns, '.');
  for (char& cell : cells) cell = ".......XX*"[random() % 10];
  const std::size_t start = random() % cells.size();
  cells[start] = 'S';
  cells[(start + 1 + random() % (cells.size() - 1)) % cells.size()] = 'D';
  std::cout << rows << ' ' << columns << '\n';
  for (std::size_t row = 0; row < rows; ++row) std::cout << cells.substr(row * columns, columns) << '\n';
}
