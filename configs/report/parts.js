"use strict";
// The page runs these files as one script, in the order parts, overview, grid, student.

const report = JSON.parse(document.getElementById("data").textContent);
const students = report.students;
const noun = report.isClass ? "student" : "solution";

for (const student of students) {
  student.runs = student.runs.map(([index, verdict, cpu, wall, memory, more]) =>
    ({case: report.cases[index], verdict, cpu, wall, memory, ...more}));
}

// The one way in which anything enters the page. Strings become text nodes, so nothing is ever parsed as markup.
function make(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);
const fill = (id, ...children) => document.getElementById(id).replaceChildren(...present(children));
const points = (value) => String(Math.round(value * 100) / 100);
const outOf = (score, max) => max > 0 ? `${points(score)}/${points(max)}` : points(score);
const markOf = (student) => student.score === null ? "no mark" : outOf(student.score, student.max);
const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
const hasFailed = (run) => run.verdict !== "AC";
const toneOf = (verdict) => ({AC: "good", TLE: "slow", MLE: "slow", OLE: "slow", JE: "ours"})[verdict] ?? "bad";

const badge = (verdict) => make(`span.badge.${toneOf(verdict)}`, {title: report.verdicts[verdict]}, verdict);
const cut = (text) => make("span.cut", {title: text}, text);
const notice = (tone, heading, text) => make(`p.notice.${tone}`, {}, make("b", {}, heading), " ", text);
const factList = (facts) =>
  make("dl.facts", {}, facts.map(([label, value]) => [make("dt", {}, label), make("dd", {}, value)]));

function bar(share, tone) {
  const filled = make("span");
  filled.style.width = `${Math.min(share, 1) * 100}%`;
  return make(tone ? `span.bar.${tone}` : "span.bar", {}, filled);
}

// Maps each key to the set of students that have it.
function studentsBy(keysOf) {
  const sets = new Map();
  for (const student of students) {
    for (const key of keysOf(student)) sets.set(key, (sets.get(key) ?? new Set()).add(student));
  }
  return sets;
}
