// Mistake: the bound for a step down is one short, so nothing enters the bottom right cell from above.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int H, W;

vector<int> adjacent(int v) {
  vector<int> out;
  const int last = H * W - 1;
  if (v + W < last) out.push_back(v + W);
  if (v % W + 1 < W) out.push_back(v + 1);
  if (v / W > 0) out.push_back(v - W);
  if (v % W > 0) out.push_back(v - 1);
  return out;
}

int routeLength(const vector<int>& parent, int start, int v) {
  int length = 0;
  do {
    v = parent[v];
    length++;
  } while (v != start);
  return length;
}

int main() {
  string cells, line;
  cin >> H >> W;
  while (cin >> line) cells += line;
  int start = cells.find('S');
  vector<int> order, parent(H * W, 0);
  for (int v = 0; v < H * W; v++)
    if (cells[v] == '*') order.push_back(v);
  order.push_back(start);
  // The water is ahead in the queue, and it can never overtake the hedgehog from behind.
  for (size_t k = 0; k < order.size(); k++) {
    int v = order[k];
    for (int u : adjacent(v)) {
      if (cells[u] == 'D' && cells[v] == 'S') {
        parent[u] = v;
        cout << routeLength(parent, start, u) << "\n";
        return 0;
      }
      if (cells[u] == '.') {
        cells[u] = cells[v];
        parent[u] = v;
        order.push_back(u);
      }
    }
  }
  cout << "KAKTUS\n";
  return 0;
}
