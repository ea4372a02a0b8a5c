# Mistake: tunnel graphs are cached by the flat list of types alone, so a 6 x 5 map can reuse a 5 x 6 graph.
import sys

UP, DOWN, LEFT, RIGHT = set("1247"), set("1256"), set("1367"), set("1345")
graphs = {}


def graph_of(types, width):
    if types not in graphs:
        links = [[] for _ in types]
        for a, kind in enumerate(types):
            if (a + 1) % width and kind in RIGHT and types[a + 1] in LEFT:
                links[a].append(a + 1)
                links[a + 1].append(a)
            if a + width < len(types) and kind in DOWN and types[a + width] in UP:
                links[a].append(a + width)
                links[a + width].append(a)
        graphs[types] = links
    return graphs[types]


def main():
    words = iter(sys.stdin.read().split())
    for case in range(1, int(next(words)) + 1):
        n, m, r, c, hours = (int(next(words)) for _ in range(5))
        links = graph_of("".join(next(words) for _ in range(n * m)), m)
        front = {r * m + c}
        reached = set(front)
        for _ in range(hours - 1):
            front = {b for a in front for b in links[a]} - reached
            reached |= front
        print(f"#{case} {len(reached)}")


main()
