import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.ArrayDeque;

// Breadth-first search, one level for each hour. The opposite of direction d is 3 - d.
class Solution {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};
    static final String[] TYPES_OPENING = {"1247", "1367", "1345", "1256"};
    static final BufferedInputStream IN = new BufferedInputStream(System.in);

    static int next() throws IOException {
        int letter = IN.read();
        while (letter >= 0 && letter < '0') letter = IN.read();
        int value = 0;
        for (; letter >= '0'; letter = IN.read()) value = value * 10 + letter - '0';
        return value;
    }

    static boolean opens(int type, int direction) {
        return TYPES_OPENING[direction].indexOf('0' + type) >= 0;
    }

    static int solve() throws IOException {
        int rows = next(), columns = next();
        int[] start = {next(), next()};
        int hours = next();
        int[][] type = new int[rows][columns];
        for (int[] line : type)
            for (int c = 0; c < columns; c++) line[c] = next();

        boolean[][] seen = new boolean[rows][columns];
        seen[start[0]][start[1]] = true;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        int count = 1;
        for (int hour = 2; hour <= hours; hour++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] now = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int r = now[0] + DR[d], c = now[1] + DC[d];
                    if (r < 0 || r >= rows || c < 0 || c >= columns || seen[r][c]) continue;
                    if (!opens(type[now[0]][now[1]], d) || !opens(type[r][c], 3 - d)) continue;
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                    count++;
                }
            }
        }
        return count;
    }

    public static void main(String[] args) throws IOException {
        int maps = next();
        for (int t = 1; t <= maps; t++) System.out.println("#" + t + " " + solve());
    }
}
