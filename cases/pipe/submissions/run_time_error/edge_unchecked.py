"""Crashes: a pipe may open onto the bottom or right edge, and nothing checks for it."""
from collections import deque

MOVES = (-1, 0), (0, -1), (0, 1), (1, 0)
OPENINGS = (), (0, 1, 2, 3), (0, 3), (1, 2), (0, 2), (2, 3), (1, 3), (0, 1)

for t in range(1, int(input()) + 1):
    rows, columns, row, column, hours = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    hour = {(row, column): 1}
    queue = deque(hour)
    while queue and hour[queue[0]] < hours:
        row, column = queue.popleft()
        for d in OPENINGS[grid[row][column]]:
            r, c = row + MOVES[d][0], column + MOVES[d][1]
            if r >= 0 and c >= 0 and (r, c) not in hour and 3 - d in OPENINGS[grid[r][c]]:
                hour[r, c] = hour[row, column] + 1
                queue.append((r, c))
    print(f"#{t} {len(hour)}")
