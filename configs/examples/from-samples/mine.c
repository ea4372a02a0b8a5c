// It passes both samples, and is wrong.
#include <stdio.h>

int weight[100000];

int main(void) {
  int n, k, best = 0, start = 0;
  long long total = 0;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < n; i++) {
    scanf("%d", &weight[i]);
    total += weight[i];
    while (total >= k) total -= weight[start++];
    if (i - start + 1 > best) best = i - start + 1;
  }
  printf("%d\n", best);
}
