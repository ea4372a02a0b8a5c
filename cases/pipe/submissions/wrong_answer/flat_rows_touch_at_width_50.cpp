// Mistake: rows lie 50 apart in a flat array with zeros as walls, so at M = 50 a row's end joins the next.
#include <algorithm>
#include <iostream>
using namespace std;

constexpr int W = 50, SIZE = W * 52;
int tunnel[SIZE], best[SIZE], L;

bool up(int t) {
  return t == 1 || t == 2 || t == 4 || t == 7;
}
bool down(int t) {
  return t == 1 || t == 2 || t == 5 || t == 6;
}
bool toLeft(int t) {
  return t == 1 || t == 3 || t == 6 || t == 7;
}
bool toRight(int t) {
  return t == 1 || t == 3 || t == 4 || t == 5;
}

void walk(int p, int hour) {
  if (hour > L || (best[p] && best[p] <= hour)) return;
  best[p] = hour;
  int t = tunnel[p];
  if (up(t) && down(tunnel[p - W])) walk(p - W, hour + 1);
  if (down(t) && up(tunnel[p + W])) walk(p + W, hour + 1);
  if (toLeft(t) && toRight(tunnel[p - 1])) walk(p - 1, hour + 1);
  if (toRight(t) && toLeft(tunnel[p + 1])) walk(p + 1, hour + 1);
}

int main() {
  ios::sync_with_stdio(false);
  int T;
  cin >> T;
  for (int t = 1; t <= T; t++) {
    int N, M, R, C;
    cin >> N >> M >> R >> C >> L;
    fill(tunnel, tunnel + SIZE, 0);
    fill(best, best + SIZE, 0);
    for (int i = 1; i <= N; i++)
      for (int j = 0; j < M; j++) cin >> tunnel[i * W + j];
    walk((R + 1) * W + C, 1);
    cout << "#" << t << " " << SIZE - count(best, best + SIZE, 0) << "\n";
  }
  return 0;
}
