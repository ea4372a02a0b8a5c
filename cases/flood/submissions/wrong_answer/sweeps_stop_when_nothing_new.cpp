// Mistake: the water sweeps stop when no new cell gets wet, although flooding times may still be falling.
#include <algorithm>
#include <iostream>
#include <queue>

namespace {
const int NEVER = 1000000;
char land[52][52];
int wet[52][52], steps[52][52];

bool relax(int i, int j) {
  if (land[i][j] != '.' && land[i][j] != 'S') return false;
  int soonest = 1 + std::min({wet[i - 1][j], wet[i + 1][j], wet[i][j - 1], wet[i][j + 1]});
  if (soonest >= wet[i][j]) return false;
  bool wasDry = wet[i][j] == NEVER;
  wet[i][j] = soonest;
  return wasDry;
}
}  // namespace

int main() {
  int n, m;
  std::cin >> n >> m;
  std::queue<int> q;
  for (int i = 0; i <= n + 1; i++)
    for (int j = 0; j <= m + 1; j++) {
      land[i][j] = 'X';
      if (i >= 1 && i <= n && j >= 1 && j <= m) std::cin >> land[i][j];
      wet[i][j] = land[i][j] == '*' ? 0 : NEVER;
      steps[i][j] = land[i][j] == 'S' ? 0 : NEVER;
      if (land[i][j] == 'S') q.push(i * 100 + j);
    }
  bool changed;
  do {
    changed = false;
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= m; j++) changed |= relax(i, j);
    for (int i = n; i >= 1; i--)
      for (int j = m; j >= 1; j--) changed |= relax(i, j);
  } while (changed);

  for (; !q.empty(); q.pop()) {
    int time = steps[q.front() / 100][q.front() % 100] + 1;
    for (int delta : {-100, -1, 1, 100}) {
      int to = q.front() + delta, i = to / 100, j = to % 100;
      if (land[i][j] == 'D') {
        std::cout << time << '\n';
        return 0;
      }
      if (land[i][j] == '.' && steps[i][j] == NEVER && time < wet[i][j]) {
        steps[i][j] = time;
        q.push(to);
      }
    }
  }
  std::cout << "KAKTUS\n";
}
