#include <cstdio>
#include <functional>
#include <queue>
#include <vector>

int main() {
  using Step = std::pair<long long, unsigned>;
  unsigned towns = 0, roads = 0, from = 0, to = 0;
  if (std::scanf("%u %u", &towns, &roads) != 2) return 1;
  std::vector<std::vector<Step>> steps(towns + 1);
  for (long long length = 0; roads > 0 && std::scanf("%u %u %lld", &from, &to, &length) == 3; --roads) {
    steps[from].emplace_back(length, to);
    steps[to].emplace_back(length, from);
  }
  if (std::scanf("%u %u", &from, &to) != 2) return 1;

  // Searching from the end leaves each town's next one on the way.
  std::vector<long long> distance(towns + 1, -1);
  std::vector<unsigned> next(towns + 1);
  std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
  open.emplace(distance[to] = 0, to);
  while (!open.empty()) {
    const auto [far, town] = open.top();
    open.pop();
    if (far > distance[town]) continue;
    for (const auto& [length, other] : steps[town]) {
      if (distance[other] >= 0 && distance[other] <= far + length) continue;
      next[other] = town;
      open.emplace(distance[other] = far + length, other);
    }
  }
  std::printf("%lld\n", distance[from]);
  for (; from != to; from = next[from]) std::printf("%u ", from);
  std::printf("%u\n", to);
}
