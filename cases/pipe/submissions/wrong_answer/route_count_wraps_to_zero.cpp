// Mistake: shortest routes are counted in a byte, so a cell with a multiple of 256 reads as unreached.
#include <cstdint>
#include <cstdio>
#include <vector>
using Table = std::vector<std::vector<uint8_t>>;

enum { N_ = 1, S_ = 2, W_ = 4, E_ = 8 };
static const int MASK[] = {0, N_ | S_ | W_ | E_, N_ | S_, W_ | E_, N_ | E_, S_ | E_, S_ | W_, N_ | W_};

static int readInt() {
  int v = 0;
  return std::scanf("%d", &v) == 1 ? v : 0;
}

int main() {
  const int T = readInt();
  for (int t = 1; t <= T; ++t) {
    const int n = readInt(), m = readInt(), r = readInt(), c = readInt(), l = readInt();
    Table pipe(n + 2, std::vector<uint8_t>(m + 2)), routes = pipe;
    for (int i = 1; i <= n; ++i)
      for (int j = 1; j <= m; ++j) pipe[i][j] = MASK[readInt()];
    routes[r + 1][c + 1] = 1;
    for (int hour = 2; hour <= l; ++hour) {
      const Table old = routes;
      for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= m; ++j) {
          if (old[i][j]) continue;
          const int p = pipe[i][j];
          if ((p & N_) && (pipe[i - 1][j] & S_)) routes[i][j] += old[i - 1][j];
          if ((p & S_) && (pipe[i + 1][j] & N_)) routes[i][j] += old[i + 1][j];
          if ((p & W_) && (pipe[i][j - 1] & E_)) routes[i][j] += old[i][j - 1];
          if ((p & E_) && (pipe[i][j + 1] & W_)) routes[i][j] += old[i][j + 1];
        }
    }
    int answer = 0;
    for (const auto& row : routes)
      for (uint8_t ways : row) answer += ways != 0;
    std::printf("#%d %d\n", t, answer);
  }
}
