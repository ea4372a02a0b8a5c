// The fewest minutes from S to D, where * floods its neighbours each minute, before the hedgehog moves.

#include <stdio.h>

enum { side = 52 };

static char map[side * side];
static int minute[side * side];
static int queue[2 * side * side];
static char who[2 * side * side];

int main(void) {
  int rows = 0;
  int columns = 0;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int row = 1; row <= rows; ++row) {
    if (scanf("%50s", &map[row * side + 1]) != 1) return 1;
  }
  int end = 0;
  for (const char* kind = "*S"; *kind; ++kind) {
    for (int cell = 0; cell < side * (rows + 1); ++cell) {
      if (map[cell] == *kind) who[end] = *kind, queue[end++] = cell;
    }
  }
  const int steps[] = {-side, -1, 1, side};
  for (int at = 0; at < end; ++at) {
    for (int way = 0; way < 4; ++way) {
      const int next = queue[at] + steps[way];
      if (who[at] == 'S' && map[next] == 'D') return printf("%d\n", minute[queue[at]] + 1) < 0;
      if (map[next] != '.' && !(who[at] == '*' && map[next] == 'S')) continue;
      if (who[at] == 'S') minute[next] = minute[queue[at]] + 1;
      map[next] = who[end] = who[at];
      queue[end++] = next;
    }
  }
  return puts("KAKTUS") < 0;
}
