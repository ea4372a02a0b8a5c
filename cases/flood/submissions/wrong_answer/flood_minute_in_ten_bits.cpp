// Mistake: a cell keeps its flooding minute in a 10-bit field, so water later than 1023 seems to come early.
#include <cstdio>
#include <vector>

struct Tile {
  unsigned short rock : 1, den : 1, floods : 1, walked : 1, minute : 10;
};
struct Item {
  int at, time;
};
static Tile tile[52 * 52];
static const int around[4] = {-52, 52, -1, 1};

int main() {
  int rows, cols;
  if (std::scanf("%d%d", &rows, &cols) != 2) return 0;
  for (Tile& t : tile) t.rock = 1;
  std::vector<Item> water, hog;
  for (int r = 1; r <= rows; ++r)
    for (int c = 1; c <= cols; ++c) {
      char ch = 'X';
      std::scanf(" %c", &ch);
      Tile& t = tile[r * 52 + c];
      t.rock = ch == 'X', t.den = ch == 'D', t.floods = ch == '*', t.walked = ch == 'S';
      if (t.floods) water.push_back({r * 52 + c, 0});
      if (t.walked) hog.push_back({r * 52 + c, 0});
    }
  for (size_t i = 0; i < water.size(); ++i)
    for (int step : around) {
      Item to{water[i].at + step, water[i].time + 1};
      Tile& t = tile[to.at];
      if (t.rock || t.den || t.floods) continue;
      t.floods = 1;
      t.minute = to.time;
      water.push_back(to);
    }
  for (size_t i = 0; i < hog.size(); ++i)
    for (int step : around) {
      Item to{hog[i].at + step, hog[i].time + 1};
      Tile& t = tile[to.at];
      if (t.den) {
        std::printf("%d\n", to.time);
        return 0;
      }
      if (t.rock || t.walked || (t.floods && t.minute <= to.time)) continue;
      t.walked = 1;
      hog.push_back(to);
    }
  std::puts("KAKTUS");
}
