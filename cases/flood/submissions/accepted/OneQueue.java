import java.util.ArrayDeque;
import java.util.Scanner;

// One queue holds both fronts: water joins at the front, so it moves first in every minute.
class Main {
    static final int[] DR = {-1, 0, 0, 1};
    static final int[] DC = {0, -1, 1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        char[][] map = new char[rows][];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            map[r] = in.next().toCharArray();
            for (int c = 0; c < columns; c++) {
                if (map[r][c] == '*') queue.addFirst(new int[] {r, c, 0});
                if (map[r][c] == 'S') queue.addLast(new int[] {r, c, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            char mover = map[now[0]][now[1]];
            for (int d = 0; d < 4; d++) {
                int r = now[0] + DR[d];
                int c = now[1] + DC[d];
                if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                if (mover == 'S' && map[r][c] == 'D') {
                    System.out.println(now[2] + 1);
                    return;
                }
                if (map[r][c] != '.') continue;
                map[r][c] = mover;
                queue.add(new int[] {r, c, now[2] + 1});
            }
        }
        System.out.println("KAKTUS");
    }
}
