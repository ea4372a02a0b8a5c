// Mistake: the A* search closes a cell when it is pushed, so a quicker way found later cannot replace it.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Scanner;

class Main {
    static final int[] DY = {-1, 1, 0, 0}, DX = {0, 0, -1, 1};
    static int denY, denX, made;

    static class Node implements Comparable<Node> {
        final int y, x, time, id = made++;

        Node(int y, int x, int time) { this.y = y; this.x = x; this.time = time; }

        int estimate() { return time + Math.abs(y - denY) + Math.abs(x - denX); }

        public int compareTo(Node o) {
            return estimate() != o.estimate() ? estimate() - o.estimate() : id - o.id;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int r = sc.nextInt(), c = sc.nextInt();
        char[][] map = new char[r][];
        int[][] flood = new int[r][c];
        ArrayDeque<Node> water = new ArrayDeque<>();
        Node start = null;
        for (int y = 0; y < r; y++) {
            map[y] = sc.next().toCharArray();
            Arrays.fill(flood[y], Integer.MAX_VALUE);
            for (int x = 0; x < c; x++) {
                if (map[y][x] == '*') { flood[y][x] = 0; water.add(new Node(y, x, 0)); }
                if (map[y][x] == 'S') start = new Node(y, x, 0);
                if (map[y][x] == 'D') { denY = y; denX = x; }
            }
        }
        while (!water.isEmpty()) {
            Node n = water.poll();
            for (int d = 0; d < 4; d++) {
                int y = n.y + DY[d], x = n.x + DX[d];
                if (y < 0 || x < 0 || y >= r || x >= c || map[y][x] == 'X' || map[y][x] == 'D') continue;
                if (flood[y][x] > n.time + 1) water.add(new Node(y, x, flood[y][x] = n.time + 1));
            }
        }
        PriorityQueue<Node> open = new PriorityQueue<>();
        boolean[][] closed = new boolean[r][c];
        open.add(start);
        closed[start.y][start.x] = true;
        while (!open.isEmpty()) {
            Node n = open.poll();
            if (map[n.y][n.x] == 'D') {
                System.out.println(n.time);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int y = n.y + DY[d], x = n.x + DX[d];
                if (y < 0 || x < 0 || y >= r || x >= c || map[y][x] == 'X') continue;
                if (closed[y][x] || flood[y][x] <= n.time + 1) continue;
                closed[y][x] = true;
                open.add(new Node(y, x, n.time + 1));
            }
        }
        System.out.println("KAKTUS");
    }
}
