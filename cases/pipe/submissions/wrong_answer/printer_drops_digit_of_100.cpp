// Mistake: the hand-written printer writes a hundreds digit only above 100, so exactly 100 comes out as 00.
#include <cstdio>
#include <cstring>
typedef unsigned long long u64;

int get() {
  int ch = getchar(), v = 0;
  while (ch != EOF && ch < '0') ch = getchar();
  for (; ch >= '0'; ch = getchar()) v = v * 10 + ch - '0';
  return v;
}

void put(int v, char after) {  // never more than 761
  if (v > 100) putchar('0' + v / 100);
  if (v > 9) putchar('0' + v / 10 % 10);
  putchar('0' + v % 10);
  putchar(after);
}

int main() {
  for (int T = get(), t = 1; t <= T; t++) {
    int n = get(), m = get(), r = get(), c = get(), l = get();
    u64 U[52] = {}, D[52] = {}, L[52] = {}, R[52] = {}, at[52] = {}, to[52] = {};
    for (int i = 1; i <= n; i++)
      for (int j = 0; j < m; j++) {
        int k = get();
        U[i] |= u64(0x96 >> k & 1) << j;
        D[i] |= u64(0x66 >> k & 1) << j;
        L[i] |= u64(0xCA >> k & 1) << j;
        R[i] |= u64(0x3A >> k & 1) << j;
      }
    at[r + 1] = 1ULL << c;
    while (--l) {
      for (int i = 1; i <= n; i++)
        to[i] = at[i] | (at[i - 1] & D[i - 1] & U[i]) | (at[i + 1] & U[i + 1] & D[i]) |
                ((at[i] & R[i]) << 1 & L[i]) | ((at[i] & L[i]) >> 1 & R[i]);
      memcpy(at, to, sizeof at);
    }
    int cells = 0;
    for (u64 row : at) cells += __builtin_popcountll(row);
    putchar('#');
    put(t, ' ');
    put(cells, '\n');
  }
}
