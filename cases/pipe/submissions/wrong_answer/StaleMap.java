import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

// Wrong: it trusts a border of zeros, where the pipes of an earlier, larger map remain.
class Solution {
    static final int SIDE = 52;
    static final int[] STEPS = {-SIDE, -1, 1, SIDE};
    static final int[] OPENINGS = {0, 15, 9, 6, 5, 12, 10, 3};
    static final int[] type = new int[SIDE * SIDE];

    static int count(int start, int hours) {
        int[] hour = new int[SIDE * SIDE];
        hour[start] = 1;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        int count = 0;
        for (; !queue.isEmpty(); count++) {
            int from = queue.poll();
            for (int d = 0; d < 4 && hour[from] < hours; d++) {
                int to = from + STEPS[d];
                if (hour[to] != 0 || (OPENINGS[type[from]] >> d & OPENINGS[type[to]] >> (3 - d) & 1) == 0) continue;
                hour[to] = hour[from] + 1;
                queue.add(to);
            }
        }
        return count;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int maps = Integer.parseInt(in.readLine());
        for (int t = 1; t <= maps; t++) {
            String[] words = in.readLine().split(" ");
            int[] header = new int[5];
            for (int i = 0; i < 5; i++) header[i] = Integer.parseInt(words[i]);
            for (int r = 1; r <= header[0]; r++) {
                String line = in.readLine();
                for (int c = 1; c <= header[1]; c++) type[r * SIDE + c] = line.charAt(2 * c - 2) - '0';
            }
            System.out.println("#" + t + " " + count((header[2] + 1) * SIDE + header[3] + 1, header[4]));
        }
    }
}
