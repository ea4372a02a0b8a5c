"""Wrong: row 1, column 11 and row 11, column 1 share the key "111"."""
rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]


def find(mark):
    return {(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == mark}


def around(cells):
    return {cell for r, c in cells for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


def escape():
    dry, den = find(".") | find("S"), find("D")
    water, front = find("*"), find("S")
    seen = {f"{r}{c}" for r, c in front}
    for minute in range(1, rows * columns):
        if around(front) & den:
            return minute
        water = around(water) & dry
        dry -= water
        front = {(r, c) for r, c in around(front) & dry if f"{r}{c}" not in seen}
        seen |= {f"{r}{c}" for r, c in front}
    return "KAKTUS"


print(escape())
