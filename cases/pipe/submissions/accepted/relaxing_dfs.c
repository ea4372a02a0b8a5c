// Depth-first search that enters a cell again only when it arrives strictly earlier, so at most L times.
#include <stdio.h>

// Bit d is set when a type opens up, left, right, down.
static const int openings[8] = {0, 15, 9, 6, 5, 12, 10, 3};
static const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
static int rows, columns, hours, type[50][50], earliest[50][50];

static int visit(int row, int column, int hour) {
  if (hour >= earliest[row][column]) return 0;
  int found = earliest[row][column] > hours;
  earliest[row][column] = hour;
  for (int d = 0; d < 4; d++) {
    const int r = row + dr[d], c = column + dc[d];
    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
    if ((openings[type[row][column]] >> d & 1) && (openings[type[r][c]] >> (3 - d) & 1))
      found += visit(r, c, hour + 1);
  }
  return found;
}

int main(void) {
  int maps, row, column;
  if (scanf("%d", &maps) != 1) return 1;
  for (int t = 1; t <= maps; t++) {
    if (scanf("%d %d %d %d %d", &rows, &columns, &row, &column, &hours) != 5) return 1;
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < columns; c++) {
        if (scanf("%d", &type[r][c]) != 1) return 1;
        earliest[r][c] = hours + 1;
      }
    }
    printf("#%d %d\n", t, visit(row, column, 1));
  }
  return 0;
}
