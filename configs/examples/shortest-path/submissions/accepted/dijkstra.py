import heapq
import sys

towns, _, *roads, start, end = map(int, sys.stdin.buffer.read().split())
steps: list[list[tuple[int, int]]] = [[] for _ in range(towns + 1)]
for one, other, length in zip(roads[0::3], roads[1::3], roads[2::3]):
    steps[one].append((other, length))
    steps[other].append((one, length))
before: dict[int, int] = {}
heap = [(0, start, 0)]
while end not in before:
    far, town, last = heapq.heappop(heap)
    if town not in before:
        before[town] = last
        for other, length in steps[town]:
            if other not in before:
                heapq.heappush(heap, (far + length, other, town))
way = [end]
while way[-1] != start:
    way.append(before[way[-1]])
print(far)
print(*reversed(way))
