import java.util.ArrayDeque;
import java.util.Scanner;

// Wrong: the hedgehog moves before the water, so it enters cells that flood in the same minute.
class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        char[][] map = new char[rows][];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            map[r] = in.next().toCharArray();
            for (int c = 0; c < columns; c++) {
                if (map[r][c] == 'S') queue.addFirst(new int[] {r, c, 0});
                if (map[r][c] == '*') queue.addLast(new int[] {r, c, 0});
            }
        }
        System.out.println(escape(map, queue));
    }

    static String escape(char[][] map, ArrayDeque<int[]> queue) {
        int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            char mover = map[now[0]][now[1]];
            for (int[] move : moves) {
                int r = now[0] + move[0];
                int c = now[1] + move[1];
                if (r < 0 || r >= map.length || c < 0 || c >= map[0].length) continue;
                if (mover == 'S' && map[r][c] == 'D') return String.valueOf(now[2] + 1);
                if (map[r][c] == '.') {
                    map[r][c] = mover;
                    queue.add(new int[] {r, c, now[2] + 1});
                }
            }
        }
        return "KAKTUS";
    }
}
