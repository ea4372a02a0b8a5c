# Mistake: the test for water in the middle of a lake looks up twice and never down, so it drops a shore cell.
from collections import deque

R, C = map(int, input().split())
cell = {(r, c): ch for r in range(R) for c, ch in enumerate(input().strip())}


def inside_lake(r, c):
    return all(cell.get(p) == "*" for p in ((r - 1, c), (r, c - 1), (r - 1, c), (r, c + 1)))


def spread(starts, may_enter):
    time = dict.fromkeys(starts, 0)
    queue = deque(starts)
    while queue:
        r, c = here = queue.popleft()
        for there in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if there in cell and there not in time and may_enter(there, time[here] + 1):
                time[there] = time[here] + 1
                queue.append(there)
    return time


def find(ch):
    return [p for p in cell if cell[p] == ch]


shore = [p for p in find("*") if not inside_lake(*p)]
water = spread(shore, lambda p, t: cell[p] in ".S")
walk = spread(find("S"), lambda p, t: cell[p] in ".D" and t < water.get(p, float("inf")))
print(walk.get(find("D")[0], "KAKTUS"))
