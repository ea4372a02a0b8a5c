"""Wrong: find() gives only the first * of each row."""
rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]


def find(mark):
    return {(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == mark}


def around(cells):
    return {cell for r, c in cells for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}


def escape():
    dry, den = find(".") | find("S"), find("D")
    water = {(r, line.find("*")) for r, line in enumerate(grid) if "*" in line}
    front = find("S")
    seen = set(front)
    for minute in range(1, rows * columns):
        if around(front) & den:
            return minute
        water = around(water) & dry
        dry -= water
        front = (around(front) & dry) - seen
        seen |= front
    return "KAKTUS"


print(escape())
