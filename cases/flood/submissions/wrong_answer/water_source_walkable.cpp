// Find when the water reaches each cell, then search for the hedgehog's way.
#include <iostream>
#include <queue>
#include <string>
#include <utility>

using namespace std;

int R, C;
string forest[50];
int water[50][50];  // the minute when a cell floods; 0 if it stays dry
int dist[50][50];
bool seen[50][50];
const int dr[] = {-1, 1, 0, 0};
const int dc[] = {0, 0, -1, 1};

bool inside(int r, int c) {
  return r >= 0 && r < R && c >= 0 && c < C;
}

int main() {
  cin >> R >> C;
  queue<pair<int, int>> flood, walk;
  for (int r = 0; r < R; r++) {
    cin >> forest[r];
    for (int c = 0; c < C; c++) {
      if (forest[r][c] == '*') flood.push({r, c});
      if (forest[r][c] == 'S') {
        walk.push({r, c});
        seen[r][c] = true;
      }
    }
  }

  while (!flood.empty()) {
    auto [r, c] = flood.front();
    flood.pop();
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (!inside(nr, nc) || water[nr][nc] != 0) continue;
      if (forest[nr][nc] != '.' && forest[nr][nc] != 'S') continue;
      water[nr][nc] = water[r][c] + 1;
      flood.push({nr, nc});
    }
  }

  while (!walk.empty()) {
    auto [r, c] = walk.front();
    walk.pop();
    if (forest[r][c] == 'D') {
      cout << dist[r][c] << endl;
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int nr = r + dr[d], nc = c + dc[d];
      if (!inside(nr, nc) || seen[nr][nc] || forest[nr][nc] == 'X') continue;
      if (water[nr][nc] != 0 && water[nr][nc] <= dist[r][c] + 1) continue;
      seen[nr][nc] = true;
      dist[nr][nc] = dist[r][c] + 1;
      walk.push({nr, nc});
    }
  }
  cout << "KAKTUS" << endl;
}
