/* Mistake: the input buffer allows 10 bytes for each header line, so the largest file loses its last rows. */
#include <stdio.h>
#include <string.h>

static char text[50 * (50 * 50 * 2 + 10) + 8];
static size_t length, pos;
static int map[52][52], hour[52][52], qy[2500], qx[2500];
static const int way[8][4] = {{0, 0, 0, 0}, {1, 1, 1, 1}, {1, 1, 0, 0}, {0, 0, 1, 1},
                              {1, 0, 0, 1}, {0, 1, 0, 1}, {0, 1, 1, 0}, {1, 0, 1, 0}};
static const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

static int next(void) {
  int value = 0;
  while (pos < length && text[pos] < '0') pos++;
  while (pos < length && text[pos] >= '0') value = value * 10 + text[pos++] - '0';
  return value;
}

int main(void) {
  int t, tests, i, j;
  length = fread(text, 1, sizeof text, stdin);
  tests = next();
  for (t = 1; t <= tests; t++) {
    int n = next(), m = next(), r = next(), c = next(), l = next(), head, tail = 1;
    memset(map, 0, sizeof map);
    memset(hour, 0, sizeof hour);
    for (i = 1; i <= n; i++)
      for (j = 1; j <= m; j++) map[i][j] = next();
    qy[0] = r + 1;
    qx[0] = c + 1;
    hour[r + 1][c + 1] = 1;
    for (head = 0; head < tail && hour[qy[head]][qx[head]] < l; head++) {
      int y = qy[head], x = qx[head];
      for (i = 0; i < 4; i++) {
        int ny = y + dy[i], nx = x + dx[i];
        if (way[map[y][x]][i] && way[map[ny][nx]][i ^ 1] && !hour[ny][nx]) {
          hour[ny][nx] = hour[y][x] + 1;
          qy[tail] = ny;
          qx[tail++] = nx;
        }
      }
    }
    printf("#%d %d\n", t, tail);
  }
  return 0;
}
