// Too slow: to find a route it follows every shortest path, and an open field has billions.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using Minutes = std::vector<std::vector<int>>;

const int never = 1000000;
const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
int rows, columns;
std::vector<std::string> map;

bool passable(int r, int c) {
  return r >= 0 && r < rows && c >= 0 && c < columns && map[r][c] != 'X' && map[r][c] != 'D';
}

Minutes distances_from(char mover) {
  Minutes minute(rows, std::vector<int>(columns, never));
  std::queue<std::pair<int, int>> queue;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++)
      if (map[r][c] == mover) minute[r][c] = 0, queue.push({r, c});
  for (; !queue.empty(); queue.pop()) {
    const auto [row, column] = queue.front();
    for (int d = 0; d < 4; d++) {
      const int r = row + dr[d], c = column + dc[d];
      if (!passable(r, c) || minute[r][c] != never) continue;
      minute[r][c] = minute[row][column] + 1;
      queue.push({r, c});
    }
  }
  return minute;
}

Minutes water, walk;
int best = never;

void follow(int row, int column, int minute) {
  for (int d = 0; d < 4; d++) {
    const int r = row + dr[d], c = column + dc[d];
    if (r >= 0 && r < rows && c >= 0 && c < columns && map[r][c] == 'D' && minute + 1 < best)
      best = minute + 1;
    if (passable(r, c) && walk[r][c] == minute + 1 && minute + 1 < water[r][c] && minute + 2 < best)
      follow(r, c, minute + 1);
  }
}

int main() {
  std::cin >> rows >> columns;
  map.resize(rows);
  for (std::string& line : map) std::cin >> line;
  water = distances_from('*');
  walk = distances_from('S');
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++)
      if (map[r][c] == 'S') follow(r, c, 0);
  std::cout << (best == never ? "KAKTUS" : std::to_string(best)) << "\n";
}
