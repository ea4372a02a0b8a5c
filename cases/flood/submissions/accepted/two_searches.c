// First find when each cell floods; then walk only where the hedgehog arrives earlier.
// A border of rocks saves every bounds check.
#include <stdio.h>
#include <string.h>

enum { SIDE = 52, CELLS = SIDE * SIDE, NEVER = CELLS };

static char map[CELLS];
static int flooded[CELLS], reached[CELLS];

static void search(char mover, int* minute) {
  const int steps[] = {-SIDE, -1, 1, SIDE};
  int queue[CELLS], end = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    minute[cell] = map[cell] == mover ? 0 : NEVER;
    if (map[cell] == mover) queue[end++] = cell;
  }
  for (int next = 0; next < end; next++) {
    for (int d = 0; d < 4; d++) {
      const int to = queue[next] + steps[d], arrival = minute[queue[next]] + 1;
      if (map[to] == 'X' || minute[to] != NEVER) continue;
      if (mover == '*' ? map[to] == 'D' : arrival >= flooded[to]) continue;
      minute[to] = arrival;
      queue[end++] = to;
    }
  }
}

int main(void) {
  int rows, columns, den = 0;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  memset(map, 'X', sizeof map);
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= columns; c++) {
      if (scanf(" %c", &map[r * SIDE + c]) != 1) return 1;
      if (map[r * SIDE + c] == 'D') den = r * SIDE + c;
    }
  }
  search('*', flooded);
  search('S', reached);
  if (reached[den] == NEVER)
    puts("KAKTUS");
  else
    printf("%d\n", reached[den]);
  return 0;
}
