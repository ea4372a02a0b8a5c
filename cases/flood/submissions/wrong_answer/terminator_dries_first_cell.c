/* Mistake: on a 50 x 50 map the last row's terminating zero lands on the first water flag and clears it. */
#include <stdio.h>

#define MAP(r, c) pool[(r)*50 + (c)]
#define WET(r, c) pool[2500 + (r)*50 + (c)]

static char pool[2 * 2500];
struct entry {
  int r, c, time;
};
static struct entry queue[2 * 2500];
static int front, back;

static void push(int r, int c, int time) {
  struct entry e = {r, c, time};
  queue[back++] = e;
}

int main(void) {
  int rows, cols, sr = 0, sc = 0;
  if (scanf("%d %d", &rows, &cols) != 2) return 1;
  for (int r = 0; r < rows; r++) {
    if (scanf("%50s", &MAP(r, 0)) != 1) return 1;
    for (int c = 0; c < cols; c++) {
      WET(r, c) = MAP(r, c) == '*';
      if (MAP(r, c) == 'S') sr = r, sc = c;
    }
  }
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (WET(r, c)) push(r, c, -1);
  push(sr, sc, 0);
  while (front < back) {
    struct entry e = queue[front++];
    for (int k = 0; k < 4; k++) {
      int r = e.r + (k == 0) - (k == 1), c = e.c + (k == 2) - (k == 3);
      if (r < 0 || r >= rows || c < 0 || c >= cols || MAP(r, c) == 'X' || WET(r, c)) continue;
      if (e.time < 0) {
        if (MAP(r, c) == 'D') continue;
        WET(r, c) = 1;
        push(r, c, -1);
      } else if (MAP(r, c) == 'D') {
        printf("%d\n", e.time + 1);
        return 0;
      } else if (MAP(r, c) == '.') {
        MAP(r, c) = 'S';
        push(r, c, e.time + 1);
      }
    }
  }
  printf("KAKTUS\n");
  return 0;
}
