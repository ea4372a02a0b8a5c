"""Wrong: -1 means that a cell never floods, but the comparison reads it as flooded long ago."""
from collections import deque

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]


def search(mover, may_enter):
    minute = [[0 if cell == mover else -1 for cell in line] for line in grid]
    queue = deque((r, c) for r in range(rows) for c in range(columns) if grid[r][c] == mover)
    while queue:
        row, column = queue.popleft()
        arrival = minute[row][column] + 1
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < rows and 0 <= c < columns and minute[r][c] == -1 and may_enter(r, c, arrival):
                minute[r][c] = arrival
                queue.append((r, c))
    return minute


water = search("*", lambda r, c, arrival: grid[r][c] in ".S")
walk = search("S", lambda r, c, arrival: grid[r][c] == "D" or arrival < water[r][c])
row, column = divmod("".join(grid).index("D"), columns)
print("KAKTUS" if walk[row][column] == -1 else walk[row][column])
