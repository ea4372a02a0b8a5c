"""Crashes: it looks for the first water with index(), and a map may have none."""
from collections import deque

rows, columns = map(int, input().split())
cells = [cell for _ in range(rows) for cell in input() + "X"] + ["X"] * (columns + 1)

first_water = cells.index("*")
queue = deque((at, 0) for at in range(first_water, len(cells)) if cells[at] == "*")
queue.append((cells.index("S"), 0))
answer = None
while queue and answer is None:
    at, minute = queue.popleft()
    for to in at - columns - 1, at - 1, at + 1, at + columns + 1:
        if cells[at] == "S" and cells[to] == "D":
            answer = minute + 1
        elif cells[to] == ".":
            cells[to] = cells[at]
            queue.append((to, minute + 1))
print(answer or "KAKTUS")
