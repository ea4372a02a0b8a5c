// Tries every start.
#include <stdio.h>

int main(void) {
  static int weights[100000];
  int count = 0, limit = 0, best = 0;
  if (scanf("%d %d", &count, &limit) != 2) return 1;
  for (int book = 0; book < count; ++book) {
    if (scanf("%d", &weights[book]) != 1) return 1;
  }
  for (int start = 0; start < count; ++start) {
    long long total = 0;
    for (int end = start; end < count && (total += weights[end]) <= limit; ++end) {
      if (end - start + 1 > best) best = end - start + 1;
    }
  }
  printf("%d\n", best);
}
