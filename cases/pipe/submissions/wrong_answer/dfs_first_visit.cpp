// Wrong: depth-first search may reach a cell by the long way first, and never comes back by the short one.
#include <cstring>
#include <iostream>

const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
const int openings[8] = {0, 15, 10, 5, 9, 3, 6, 12};
int rows, columns, hours, type[50][50];
bool seen[50][50];

int visit(int row, int column, int hour) {
  seen[row][column] = true;
  int count = 1;
  for (int d = 0; d < 4 && hour < hours; d++) {
    const int r = row + dr[d], c = column + dc[d];
    if (r < 0 || r >= rows || c < 0 || c >= columns || seen[r][c]) continue;
    if ((openings[type[row][column]] >> d & 1) && (openings[type[r][c]] >> (d ^ 2) & 1))
      count += visit(r, c, hour + 1);
  }
  return count;
}

int main() {
  int maps, row, column;
  std::cin >> maps;
  for (int t = 1; t <= maps; t++) {
    std::cin >> rows >> columns >> row >> column >> hours;
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < columns; c++) std::cin >> type[r][c];
    std::memset(seen, 0, sizeof seen);
    std::cout << "#" << t << " " << visit(row, column, 1) << "\n";
  }
}
