// Breadth-first search, one level for each hour. The opposite of direction d is 3 - d.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let position = 0;
const take = (count) => numbers.slice(position, (position += count));

const moves = [[-1, 0], [0, -1], [0, 1], [1, 0]];
const openings = [[], [0, 1, 2, 3], [0, 3], [1, 2], [0, 2], [2, 3], [1, 3], [0, 1]];

function solve() {
  const [rows, columns, startRow, startColumn, hours] = take(5);
  const types = Array.from({ length: rows }, () => take(columns));
  const seen = new Set([startRow * columns + startColumn]);
  let level = [[startRow, startColumn]];
  for (let hour = 2; hour <= hours; hour++) {
    const next = [];
    for (const [row, column] of level) {
      for (const d of openings[types[row][column]]) {
        const r = row + moves[d][0];
        const c = column + moves[d][1];
        if (!openings[(types[r] || [])[c] || 0].includes(3 - d) || seen.has(r * columns + c)) continue;
        seen.add(r * columns + c);
        next.push([r, c]);
      }
    }
    level = next;
  }
  return seen.size;
}

const [maps] = take(1);
for (let t = 1; t <= maps; t++) console.log(`#${t} ${solve()}`);
