// Mistake: the search returns early once every cell is found, and leaves its queue to the next map.
#include <cstring>
#include <deque>
#include <iostream>

class Tracker {
  struct Node {
    int row, col, left;
  };
  std::deque<Node> todo;
  int grid[50][50];
  bool found[50][50];
  int rows = 0, cols = 0;

  bool open(int row, int col, int dir) const {  // up, left, right, down
    static const char* shape[8] = {"0000", "1111", "1001", "0110", "1010", "0011", "0101", "1100"};
    return row >= 0 && col >= 0 && row < rows && col < cols && shape[grid[row][col]][dir] == '1';
  }

 public:
  int run(std::istream& in) {
    static const int moveRow[4] = {-1, 0, 0, 1}, moveCol[4] = {0, -1, 1, 0};
    Node start;
    in >> rows >> cols >> start.row >> start.col >> start.left;
    for (int i = 0; i < rows * cols; i++) in >> grid[i / cols][i % cols];
    std::memset(found, 0, sizeof found);
    found[start.row][start.col] = true;
    todo.push_back(start);
    int places = 1;
    for (; !todo.empty(); todo.pop_front()) {
      if (places == rows * cols) return places;  // nothing more to find
      Node cur = todo.front();
      for (int dir = 0; dir < 4 && cur.left > 1; dir++) {
        Node to{cur.row + moveRow[dir], cur.col + moveCol[dir], cur.left - 1};
        if (open(cur.row, cur.col, dir) && open(to.row, to.col, 3 - dir) && !found[to.row][to.col]) {
          found[to.row][to.col] = true;
          places++;
          todo.push_back(to);
        }
      }
    }
    return places;
  }
};

int main() {
  static Tracker tracker;
  int cases;
  std::cin >> cases;
  for (int i = 1; i <= cases; i++) std::cout << "#" << i << " " << tracker.run(std::cin) << std::endl;
}
