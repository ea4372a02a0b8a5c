"""One queue holds both fronts. The water goes in first, so it moves first in every minute."""
from collections import deque


def escape(grid, rows, columns):
    cells = [(r, c) for r in range(rows) for c in range(columns)]
    queue = deque((r, c, 0) for mover in "*S" for r, c in cells if grid[r][c] == mover)
    while queue:
        row, column, minute = queue.popleft()
        mover = grid[row][column]
        for r, c in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
            if not (0 <= r < rows and 0 <= c < columns):
                continue
            if mover == "S" and grid[r][c] == "D":
                return minute + 1
            if grid[r][c] == ".":
                grid[r][c] = mover
                queue.append((r, c, minute + 1))
    return "KAKTUS"


rows, columns = map(int, input().split())
print(escape([list(input()) for _ in range(rows)], rows, columns))
