"""Depth-first search that enters a cell again only when it arrives strictly earlier."""
UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
OPENINGS = [(), (UP, DOWN, LEFT, RIGHT), (UP, DOWN), (LEFT, RIGHT),
            (UP, RIGHT), (DOWN, RIGHT), (DOWN, LEFT), (UP, LEFT)]


def solve():
    rows, columns, start_row, start_column, hours = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]
    earliest = {}

    def visit(row, column, hour):
        if hour >= earliest.get((row, column), hours + 1):
            return
        earliest[row, column] = hour
        for dr, dc in OPENINGS[grid[row][column]]:
            r, c = row + dr, column + dc
            if 0 <= r < rows and 0 <= c < columns and (-dr, -dc) in OPENINGS[grid[r][c]]:
                visit(r, c, hour + 1)

    visit(start_row, start_column, 1)
    return len(earliest)


for t in range(1, int(input()) + 1):
    print(f"#{t} {solve()}")
