// Runs out of memory: a cell is marked only when it leaves the queue, so it enters once for each shortest
// path, and every entry carries its own copy of the route.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Entry {
  int row, column;
  char mover;
  std::vector<int> route;
};

int main() {
  int rows, columns;
  std::cin >> rows >> columns;
  std::vector<std::string> map(rows);
  for (std::string& line : map) std::cin >> line;

  std::queue<Entry> queue;
  for (char mover : {'*', 'S'})
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < columns; c++)
        if (map[r][c] == mover) queue.push({r, c, mover, {}});

  const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
  for (; !queue.empty(); queue.pop()) {
    Entry& now = queue.front();
    map[now.row][now.column] = now.mover;
    if (now.mover == 'S') now.route.push_back(now.row * columns + now.column);
    for (int d = 0; d < 4; d++) {
      const int r = now.row + dr[d], c = now.column + dc[d];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (now.mover == 'S' && map[r][c] == 'D') {
        std::cout << now.route.size() << "\n";
        return 0;
      }
      if (map[r][c] != '.') continue;
      if (now.mover == '*') map[r][c] = '*';
      queue.push({r, c, now.mover, now.route});
    }
  }
  std::cout << "KAKTUS\n";
}
