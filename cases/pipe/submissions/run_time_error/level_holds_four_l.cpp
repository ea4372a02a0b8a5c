// Mistake: one hour's cells get 4 * 20 slots, as on an open map, but branching tunnels can hold more.
#include <array>
#include <iostream>
#include <string>
#include <vector>

struct Cell {
  int y, x;
};
struct Level {
  std::array<Cell, 4 * 20> cells{};
  int size = 0;
  void add(int y, int x) { cells.at(size++) = Cell{y, x}; }
};
const std::string SIDES[8] = {"", "UDLR", "UD", "LR", "UR", "DR", "DL", "UL"};

static bool has(int type, char side) {
  return SIDES[type].find(side) != std::string::npos;
}

static int solve() {
  int h, w, y0, x0, hours;
  std::cin >> h >> w >> y0 >> x0 >> hours;
  std::vector<std::vector<int>> type(h + 2, std::vector<int>(w + 2, 0));
  for (int y = 1; y <= h; ++y)
    for (int x = 1; x <= w; ++x) std::cin >> type[y][x];
  std::vector<std::vector<bool>> seen(h + 2, std::vector<bool>(w + 2, false));
  Level now;
  now.add(y0 + 1, x0 + 1);
  seen[y0 + 1][x0 + 1] = true;
  int total = 1;
  while (--hours > 0) {
    Level next;
    for (int i = 0; i < now.size; ++i) {
      Cell p = now.cells[i];
      auto step = [&](int y, int x, char out, char in) {
        if (seen[y][x] || !has(type[p.y][p.x], out) || !has(type[y][x], in)) return;
        seen[y][x] = true;
        next.add(y, x);
      };
      step(p.y - 1, p.x, 'U', 'D');
      step(p.y + 1, p.x, 'D', 'U');
      step(p.y, p.x - 1, 'L', 'R');
      step(p.y, p.x + 1, 'R', 'L');
    }
    total += next.size;
    now = next;
  }
  return total;
}

int main() {
  int tests;
  std::cin >> tests;
  for (int t = 1; t <= tests; ++t) std::cout << '#' << t << ' ' << solve() << '\n';
}
