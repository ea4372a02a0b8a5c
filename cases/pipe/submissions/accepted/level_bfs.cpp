// Breadth-first search, one level for each hour. The directions are up, left, right, down, so that the
// opposite of d is 3 - d.
#include <cstdio>
#include <utility>
#include <vector>

const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
const bool opens[8][4] = {{0, 0, 0, 0}, {1, 1, 1, 1}, {1, 0, 0, 1}, {0, 1, 1, 0},
                          {1, 0, 1, 0}, {0, 0, 1, 1}, {0, 1, 0, 1}, {1, 1, 0, 0}};

int solve() {
  int rows, columns, start_row, start_column, hours;
  scanf("%d %d %d %d %d", &rows, &columns, &start_row, &start_column, &hours);
  int type[50][50];
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++) scanf("%d", &type[r][c]);

  bool seen[50][50] = {};
  seen[start_row][start_column] = true;
  std::vector<std::pair<int, int>> level = {{start_row, start_column}};
  int count = 1;
  for (int hour = 2; hour <= hours; hour++) {
    std::vector<std::pair<int, int>> next;
    for (const auto& [row, column] : level) {
      for (int d = 0; d < 4; d++) {
        const int r = row + dr[d], c = column + dc[d];
        if (r < 0 || r >= rows || c < 0 || c >= columns || seen[r][c]) continue;
        if (!opens[type[row][column]][d] || !opens[type[r][c]][3 - d]) continue;
        seen[r][c] = true;
        next.push_back({r, c});
      }
    }
    count += next.size();
    level = next;
  }
  return count;
}

int main() {
  int maps;
  scanf("%d", &maps);
  for (int t = 1; t <= maps; t++) printf("#%d %d\n", t, solve());
}
