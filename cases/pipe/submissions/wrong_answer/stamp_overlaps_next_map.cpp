// Mistake: stamps are 20 * map + hour and never cleared, so hour 20 of one map reads as seen in the next.
#include <cstdio>
#include <queue>
#include <utility>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const int opens[8] = {0, 15, 5, 10, 3, 6, 12, 9};
int board[50][50], stamp[50][50];

int main() {
  int T;
  scanf("%d", &T);
  for (int tc = 1; tc <= T; tc++) {
    int n, m, sr, sc, limit;
    scanf("%d %d %d %d %d", &n, &m, &sr, &sc, &limit);
    for (int i = 0; i < n; i++)
      for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    int base = tc * 20, count = 0;
    queue<pair<int, int>> q;
    q.push({sr, sc});
    stamp[sr][sc] = base + 1;
    while (!q.empty()) {
      int r = q.front().first, c = q.front().second;
      q.pop();
      count++;
      if (stamp[r][c] == base + limit) continue;
      for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr >= n || nc >= m || stamp[nr][nc] >= base) continue;
        if (!(opens[board[r][c]] >> d & 1) || !(opens[board[nr][nc]] >> (d ^ 2) & 1)) continue;
        stamp[nr][nc] = stamp[r][c] + 1;
        q.push({nr, nc});
      }
    }
    printf("#%d %d\n", tc, count);
  }
}
