// Minute by minute: first the water's front advances, then the hedgehog's.
const map = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).slice(2).map((line) => [...line]);

const cellsOf = (mark) => map.flatMap((line, r) => line.flatMap((cell, c) => (cell === mark ? [[r, c]] : [])));
const around = ([r, c]) => [[r - 1, c], [r, c - 1], [r, c + 1], [r + 1, c]];
const at = ([r, c]) => (map[r] || [])[c];

function advance(front, mark) {
  const next = [];
  for (const cell of front.flatMap(around)) {
    if (at(cell) !== ".") continue;
    map[cell[0]][cell[1]] = mark;
    next.push(cell);
  }
  return next;
}

function escape() {
  let water = cellsOf("*");
  let hedgehog = cellsOf("S");
  for (let minute = 1; hedgehog.length > 0; minute++) {
    if (hedgehog.flatMap(around).some((cell) => at(cell) === "D")) return minute;
    water = advance(water, "*");
    hedgehog = advance(hedgehog, "S");
  }
  return "KAKTUS";
}

console.log(String(escape()));
