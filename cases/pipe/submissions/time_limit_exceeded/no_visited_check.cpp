// Too slow: it only avoids turning straight back, so on a map of crosses it tries 3^19 walks.
#include <cstdio>

const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
const int openings[8] = {0, 15, 9, 6, 5, 12, 10, 3};
int rows, columns, type[50][50], counted_in_map[50][50], map_number, count;

void walk(int row, int column, int came_from, int hours_left) {
  if (counted_in_map[row][column] != map_number) count++;
  counted_in_map[row][column] = map_number;
  if (hours_left == 0) return;
  for (int d = 0; d < 4; d++) {
    const int r = row + dr[d], c = column + dc[d];
    if (d == came_from || r < 0 || r >= rows || c < 0 || c >= columns) continue;
    if ((openings[type[row][column]] >> d & 1) && (openings[type[r][c]] >> (3 - d) & 1))
      walk(r, c, 3 - d, hours_left - 1);
  }
}

int main() {
  int maps, row, column, hours;
  scanf("%d", &maps);
  for (map_number = 1; map_number <= maps; map_number++) {
    scanf("%d %d %d %d %d", &rows, &columns, &row, &column, &hours);
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < columns; c++) scanf("%d", &type[r][c]);
    count = 0;
    walk(row, column, -1, hours - 1);
    printf("#%d %d\n", map_number, count);
  }
}
