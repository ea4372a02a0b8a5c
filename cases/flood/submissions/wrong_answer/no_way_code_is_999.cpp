// Mistake: the search returns 999 for "no way", which is also a legal number of minutes.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

const int NO_WAY = 999;
int R, C;
string forest[50];

int escape() {
  queue<tuple<int, int, int>> q;
  for (char kind : {'*', 'S'})
    for (int i = 0; i < R; i++)
      for (int j = 0; j < C; j++)
        if (forest[i][j] == kind) q.emplace(i, j, kind == 'S' ? 0 : -1);
  while (!q.empty()) {
    int y, x, minutes;
    tie(y, x, minutes) = q.front();
    q.pop();
    bool water = minutes < 0;
    for (int d = 0; d < 4; d++) {
      int ny = y + "0121"[d] - '1', nx = x + "1210"[d] - '1';
      if (ny < 0 || nx < 0 || ny >= R || nx >= C) continue;
      char& cell = forest[ny][nx];
      if (!water && cell == 'D') return minutes + 1;
      if (cell == '.' || (water && cell == 'S')) {
        cell = water ? '*' : 'S';
        q.emplace(ny, nx, water ? -1 : minutes + 1);
      }
    }
  }
  return NO_WAY;
}

int main() {
  cin >> R >> C;
  for (int i = 0; i < R; i++) cin >> forest[i];
  int result = escape();
  if (result == NO_WAY)
    cout << "KAKTUS\n";
  else
    cout << result << "\n";
}
