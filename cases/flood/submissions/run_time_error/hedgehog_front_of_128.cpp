// Mistake: the hedgehog's front has 128 slots, enough for an open map but not for branching corridors.
#include <array>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;
using Pos = pair<int, int>;

array<Pos, 4> neighbours(Pos p) {
  auto [r, c] = p;
  return {{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}};
}

int main() {
  int h, w;
  cin >> h >> w;
  vector<string> g(h + 2, string(w + 2, 'X'));
  vector<Pos> wave;
  array<Pos, 128> front, fresh;
  int size = 0;
  for (int r = 1; r <= h; r++)
    for (int c = 1; c <= w; c++) {
      cin >> g[r][c];
      if (g[r][c] == '*') wave.push_back({r, c});
      if (g[r][c] == 'S') front.at(size++) = {r, c};
    }
  for (int minute = 1; size > 0; minute++) {
    vector<Pos> spread;
    for (Pos p : wave)
      for (auto [r, c] : neighbours(p))
        if (g[r][c] == '.' || g[r][c] == 'S') {
          g[r][c] = '*';
          spread.push_back({r, c});
        }
    wave.swap(spread);
    int added = 0;
    for (int i = 0; i < size; i++)
      for (auto [r, c] : neighbours(front[i])) {
        if (g[r][c] == 'D') {
          cout << minute << endl;
          return 0;
        }
        if (g[r][c] != '.') continue;
        g[r][c] = 'S';
        fresh.at(added++) = {r, c};
      }
    front = fresh;
    size = added;
  }
  cout << "KAKTUS" << endl;
}
