import java.util.Scanner;

// Crashes: the queue has 1,000 places, and the map has up to 2,500 cells.
class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        char[][] map = new char[rows][];
        for (int r = 0; r < rows; r++) map[r] = in.next().toCharArray();

        int[][] queue = new int[1000][];
        int tail = 0;
        for (char mover : "*S".toCharArray())
            for (int cell = 0; cell < rows * columns; cell++)
                if (map[cell / columns][cell % columns] == mover)
                    queue[tail++] = new int[] {cell / columns, cell % columns, 0};

        int answer = 0;
        for (int head = 0; head < tail && answer == 0; head++) {
            int row = queue[head][0], column = queue[head][1], minute = queue[head][2];
            int[][] around = {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}};
            for (int[] to : around) {
                if (to[0] < 0 || to[0] >= rows || to[1] < 0 || to[1] >= columns) continue;
                if (map[to[0]][to[1]] == 'D' && map[row][column] == 'S') answer = minute + 1;
                if (map[to[0]][to[1]] != '.') continue;
                map[to[0]][to[1]] = map[row][column];
                queue[tail++] = new int[] {to[0], to[1], minute + 1};
            }
        }
        System.out.println(answer == 0 ? "KAKTUS" : String.valueOf(answer));
    }
}
