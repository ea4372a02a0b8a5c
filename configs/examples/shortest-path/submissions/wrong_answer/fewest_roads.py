# A breadth-first search finds the fewest roads, which need not be the shortest way.
import sys

towns, _, *roads, start, end = map(int, sys.stdin.buffer.read().split())
steps: list[list[tuple[int, int]]] = [[] for _ in range(towns + 1)]
for one, other, length in zip(roads[0::3], roads[1::3], roads[2::3]):
    steps[one].append((other, length))
    steps[other].append((one, length))
reached = {end: (0, 0)}
queue = [end]
for town in queue:
    for other, length in steps[town]:
        if other not in reached:
            reached[other] = (reached[town][0] + length, town)
            queue.append(other)
way = [start]
while way[-1] != end:
    way.append(reached[way[-1]][1])
print(reached[start][0])
print(*way)
