// Runs out of memory: every entry of the queue carries its own copy of the visited cells, so a cell enters
// once for each path that leads to it.
#include <bitset>
#include <iostream>
#include <queue>

struct Entry {
  int row, column, hour;
  std::bitset<2500> visited;
};

const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
const int openings[8] = {0, 15, 9, 6, 5, 12, 10, 3};

int solve() {
  int rows, columns, row, column, hours, type[50][50];
  std::cin >> rows >> columns >> row >> column >> hours;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++) std::cin >> type[r][c];

  std::bitset<2500> reached;
  std::queue<Entry> queue;
  for (queue.push({row, column, 1, {}}); !queue.empty(); queue.pop()) {
    Entry& now = queue.front();
    reached[now.row * 50 + now.column] = now.visited[now.row * 50 + now.column] = true;
    for (int d = 0; d < 4 && now.hour < hours; d++) {
      const int r = now.row + dr[d], c = now.column + dc[d];
      if (r < 0 || r >= rows || c < 0 || c >= columns || now.visited[r * 50 + c]) continue;
      if ((openings[type[now.row][now.column]] >> d & 1) && (openings[type[r][c]] >> (3 - d) & 1))
        queue.push({r, c, now.hour + 1, now.visited});
    }
  }
  return reached.count();
}

int main() {
  int maps;
  std::cin >> maps;
  for (int t = 1; t <= maps; t++) std::cout << "#" << t << " " << solve() << "\n";
}
