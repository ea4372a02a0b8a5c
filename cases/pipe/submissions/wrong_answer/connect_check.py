"""Wrong: it enters any pipe, without asking whether that pipe opens back."""
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
OPENINGS = {"1": "UDLR", "2": "UD", "3": "LR", "4": "UR", "5": "DR", "6": "DL", "7": "UL"}

for t in range(1, int(input()) + 1):
    rows, columns, row, column, hours = map(int, input().split())
    grid = [input().split() for _ in range(rows)]
    seen = {(row, column)}
    level = set(seen)
    for _ in range(hours - 1):
        ahead = {(r + MOVES[way][0], c + MOVES[way][1]) for r, c in level for way in OPENINGS[grid[r][c]]}
        level = {(r, c) for r, c in ahead - seen if 0 <= r < rows and 0 <= c < columns and grid[r][c] != "0"}
        seen |= level
    print(f"#{t} {len(seen)}")
