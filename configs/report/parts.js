"use strict";
// The page runs these files as one script, in the order parts, overview, grid, problem, student.

const report = JSON.parse(document.getElementById("data").textContent);
const students = report.students;
const noun = report.isClass ? "student" : "solution";

// A student has a part for each problem.
for (const student of students) {
  for (const [index, part] of student.parts.entries()) {
    part.problem = report.problems[index];
    part.runs = part.runs.map(([place, verdict, cpu, wall, memory, more]) =>
      ({case: part.problem.cases[place], verdict, cpu, wall, memory, ...more}));
  }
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
const markOf = ({isExcused, score, max}) => isExcused ? "excused" : score === null ? "no mark" : outOf(score, max);
const inProblem = (problem, text) => report.isAssignment ? `${problem.name}: ${text}` : text;
const addressOf = (student) => `#${encodeURIComponent(student.key)}`;
const counted = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;
const hasFailed = (run) => run.verdict !== "AC";
const toneOf = (verdict) => ({AC: "good", TLE: "slow", MLE: "slow", OLE: "slow", JE: "ours", none: "plain"})[verdict] ?? "bad";

const labelOf = (verdict) => verdict === "none" ? "no program" : verdict;
const badge = (verdict) => make(`span.badge.${toneOf(verdict)}`, {title: report.verdicts[verdict]}, labelOf(verdict));
const muted = (text) => make("p.muted", {}, text);
const cut = (text) => make("span.cut", {title: text}, text);
const notice = (tone, heading, text) => make(`p.notice.${tone}`, {}, make("b", {}, heading), " ", text);
const factList = (facts) =>
  make("dl.facts", {}, facts.map(([label, value]) => [make("dt", {}, label), make("dd", {}, value)]));

// A map keeps its shape, and shrinks to fit the screen or the paper. Lines that are too long for that wrap.
function listing(caption, text, tone, ...after) {
  if (!text) return false;
  const lines = text.replace(/\n$/, "").split("\n");
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 1);
  const isDrawing = lines.length > 2 && width <= 320 && 2 * lines.filter((line) => 2 * line.length > width).length >= lines.length;
  const block = make(["pre", isDrawing ? "drawing" : "wrapped", ...present([tone])].join("."), {}, lines.join("\n"));
  const body = lines.length > 60 ? make("details.long", {}, make("summary", {}, `Show all ${lines.length} lines`), block) : block;
  const figure = make("figure", {}, make("figcaption", {}, caption), body, after);
  figure.style.setProperty("--columns", width);
  return figure;
}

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
