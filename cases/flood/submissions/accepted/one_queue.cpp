// One queue holds both fronts. The water goes in first, so in every minute it moves before the hedgehog.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Entry {
  int row, column, minute;
  char mover;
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
        if (map[r][c] == mover) queue.push({r, c, 0, mover});

  const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
  for (; !queue.empty(); queue.pop()) {
    const Entry now = queue.front();
    for (int d = 0; d < 4; d++) {
      const int r = now.row + dr[d], c = now.column + dc[d];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (now.mover == 'S' && map[r][c] == 'D') {
        std::cout << now.minute + 1 << "\n";
        return 0;
      }
      if (map[r][c] != '.') continue;
      map[r][c] = now.mover;
      queue.push({r, c, now.minute + 1, now.mover});
    }
  }
  std::cout << "KAKTUS\n";
}
