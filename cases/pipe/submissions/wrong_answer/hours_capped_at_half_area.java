// Mistake: moves are capped at about half the area plus a side, as if a tunnel needed gaps between its turns.
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;

class Solution {
    static final int[][] STEP = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static final int[][] EXITS = {{}, {0, 1, 2, 3}, {0, 2}, {1, 3}, {0, 1}, {1, 2}, {2, 3}, {0, 3}};
    static StreamTokenizer in = new StreamTokenizer(
            new java.io.InputStreamReader(new BufferedInputStream(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean accepts(int type, int dir) {
        for (int exit : EXITS[type]) if (exit == (dir + 2) % 4) return true;
        return false;
    }

    public static void main(String[] args) throws IOException {
        StringBuilder sb = new StringBuilder();
        int tests = nextInt();
        for (int tc = 1; tc <= tests; tc++) {
            int n = nextInt(), m = nextInt(), r = nextInt(), c = nextInt();
            int moves = Math.min(nextInt() - 1, n * m / 2 + Math.max(n, m) - 1);
            int[][] map = new int[n][m];
            for (int[] row : map) for (int j = 0; j < m; j++) row[j] = nextInt();
            ArrayDeque<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {r, c, map[r][c]});
            map[r][c] = 0;
            int answer = 1;
            while (moves-- > 0) {
                for (int size = queue.size(); size > 0; size--) {
                    int[] cur = queue.poll();
                    for (int dir : EXITS[cur[2]]) {
                        int y = cur[0] + STEP[dir][0], x = cur[1] + STEP[dir][1];
                        if (y < 0 || y >= n || x < 0 || x >= m || !accepts(map[y][x], dir)) continue;
                        queue.add(new int[] {y, x, map[y][x]});
                        map[y][x] = 0;
                        answer++;
                    }
                }
            }
            sb.append('#').append(tc).append(' ').append(answer).append('\n');
        }
        System.out.print(sb);
    }
}
