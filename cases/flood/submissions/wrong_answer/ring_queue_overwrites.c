// Wrong: the ring of 1,024 places silently overwrites entries that still wait.
#include <stdio.h>

enum { PLACES = 1024 };

struct Entry {
  int row, column, minute;
};

static const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
static char map[50][51];
static int rows, columns, head, tail;
static struct Entry queue[PLACES];

static void push(int row, int column, int minute) {
  queue[tail++ % PLACES] = (struct Entry){row, column, minute};
}

static void push_all(char mover) {
  for (int cell = 0; cell < rows * columns; cell++)
    if (map[cell / columns][cell % columns] == mover) push(cell / columns, cell % columns, 0);
}

int main(void) {
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 0; r < rows; r++)
    if (scanf("%50s", map[r]) != 1) return 1;
  push_all('*');
  push_all('S');
  while (head < tail) {
    const struct Entry now = queue[head++ % PLACES];
    const char mover = map[now.row][now.column];
    for (int d = 0; d < 4; d++) {
      const int r = now.row + dr[d], c = now.column + dc[d];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (mover == 'S' && map[r][c] == 'D') {
        printf("%d\n", now.minute + 1);
        return 0;
      }
      if (map[r][c] != '.') continue;
      map[r][c] = mover;
      push(r, c, now.minute + 1);
    }
  }
  puts("KAKTUS");
  return 0;
}
