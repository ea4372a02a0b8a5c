// Mistake: after erasing a lake that has stopped growing the loop breaks, so later lakes lose a minute.
#include <cstdio>
#include <list>
#include <vector>

struct Point {
  int r, c;
};
typedef std::vector<Point> Edge;
static char field[53][53];
static bool home = false;

static void grow(Edge& edge, char mark) {
  static const Point moves[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
  Edge outer;
  for (const Point& p : edge)
    for (const Point& m : moves) {
      char& f = field[p.r + m.r][p.c + m.c];
      if (f == 'D' && mark == 'S') home = true;
      if (f == '.' || (f == 'S' && mark == '*')) {
        f = mark;
        outer.push_back({p.r + m.r, p.c + m.c});
      }
    }
  edge.swap(outer);
}

int main() {
  int R = 0, C = 0;
  scanf("%d %d", &R, &C);
  std::list<Edge> lakes;
  Edge hedgehog;
  for (int r = 1; r <= R; r++) {
    scanf("%50s", field[r] + 1);
    for (int c = 1; c <= C; c++) {
      if (field[r][c] == '*') lakes.push_back(Edge{Point{r, c}});
      if (field[r][c] == 'S') hedgehog.push_back({r, c});
    }
  }
  int minutes = 0;
  while (!home && !hedgehog.empty()) {
    for (auto it = lakes.begin(); it != lakes.end(); ++it) {
      if (it->empty()) {
        lakes.erase(it);
        break;
      }
      grow(*it, '*');
    }
    grow(hedgehog, 'S');
    minutes++;
  }
  if (home)
    printf("%d\n", minutes);
  else
    puts("KAKTUS");
}
