// Wrong: four bits hold only 15 hours.
#include <stdio.h>
#include <string.h>

enum { PLACES = 2500 };

struct Entry {
  unsigned row : 6, column : 6, hour : 4;
};

static const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
static const int openings[8] = {0, 15, 9, 6, 5, 12, 10, 3};
static int rows, columns, hours, type[50][50];
static char seen[50][50];
static struct Entry queue[PLACES];

static int count_from(int row, int column) {
  int head = 0, tail = 0;
  memset(seen, 0, sizeof seen);
  seen[row][column] = 1;
  queue[tail++] = (struct Entry){row, column, 1};
  while (head < tail) {
    const struct Entry now = queue[head++];
    for (int d = 0; d < 4 && now.hour < hours; d++) {
      const int r = now.row + dr[d], c = now.column + dc[d];
      if (r < 0 || r >= rows || c < 0 || c >= columns || seen[r][c]) continue;
      if (!(openings[type[now.row][now.column]] >> d & 1) || !(openings[type[r][c]] >> (3 - d) & 1)) continue;
      seen[r][c] = 1;
      queue[tail++] = (struct Entry){r, c, now.hour + 1};
    }
  }
  return tail;
}

int main(void) {
  int maps, row, column;
  if (scanf("%d", &maps) != 1) return 1;
  for (int t = 1; t <= maps; t++) {
    if (scanf("%d %d %d %d %d", &rows, &columns, &row, &column, &hours) != 5) return 1;
    for (int cell = 0; cell < rows * columns; cell++)
      if (scanf("%d", &type[cell / columns][cell % columns]) != 1) return 1;
    printf("#%d %d\n", t, count_from(row, column));
  }
  return 0;
}
