"""Wrong: after the first move, type 4 is not allowed to lead right into type 6."""
MOVES = (-1, 0, "1247", "1256"), (1, 0, "1256", "1247"), (0, -1, "1367", "1345"), (0, 1, "1345", "1367")

for t in range(1, int(input()) + 1):
    rows, columns, row, column, hours = map(int, input().split())
    grid = [input().split() for _ in range(rows)]
    seen = {(row, column)}
    queue = [(row, column, 1)]
    for row, column, hour in queue:
        for dr, dc, leaving, entering in MOVES:
            r, c = row + dr, column + dc
            if hour < hours and 0 <= r < rows and 0 <= c < columns and (r, c) not in seen:
                pair = grid[row][column] + grid[r][c]
                if pair[0] in leaving and pair[1] in entering and (hour == 1 or dc != 1 or pair != "46"):
                    seen.add((r, c))
                    queue.append((r, c, hour + 1))
    print(f"#{t} {len(queue)}")
