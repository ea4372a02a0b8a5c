// The grid of students by groups, with its sorting and filters.

const collator = new Intl.Collator(undefined, {numeric: true});
const view = {order: students, column: null, direction: 1, chosen: null};

const textColumn = (heading, key) =>
  ({heading, key, kind: ".minor", cell: (student) => make("td.muted.minor", {}, cut(key(student) ?? ""))});
const flagsOf = (student) => present([student.late && "late", student.isExcused && "excused",
                                      [student, ...student.parts].some((one) => one.override) && "override"]);

function groupColumn(name, index) {
  const groupOf = (student) => student.parts[0].groups[index];
  const cell = (student) => {
    const group = groupOf(student);
    if (!group) return make("td.group.minor.muted", {}, "–");
    const tone = group.passed === group.cases ? "good" : group.score > 0 ? "slow" : "bad";
    return make(`td.group.minor.${tone}`, {title: group.progress}, outOf(group.score, group.max));
  };
  return {heading: name, kind: ".group.minor", key: (student) => groupOf(student)?.score, cell};
}

function problemColumn(problem, index) {
  const cell = (student) => {
    const part = student.parts[index];
    const tone = part.noMark ? "ours" : part.isExcused || part.verdict === "none" ? "plain" :
                 part.score >= part.max ? "good" : part.score > 0 ? "slow" : "bad";
    return make(`td.group.${tone}`, {title: part.outcome}, part.score === null ? markOf(part) : points(part.score));
  };
  return {heading: problem.name, kind: ".group", key: (student) => student.parts[index].score, cell, isKept: true};
}

const ofOneProblem = () => [
  textColumn("File", (student) => student.parts[0].file || null),
  {heading: "Verdict", key: (student) => student.verdict, cell: (student) => make("td", {}, badge(student.verdict))},
  ...report.problems[0].groups.map(groupColumn)];

const beforeLateness = ({late, lateness}) => late && lateness?.before != null ? lateness.before : null;
const ofAnAssignment = () => [
  ...report.problems.map(problemColumn),
  {heading: "Before lateness", kind: ".number.minor", key: beforeLateness, cell: (student) =>
    make("td.number.muted.minor", {}, beforeLateness(student) !== null && points(beforeLateness(student)))}];

// A name is a link, so that the browser's Find, then Esc and Enter, opens the student.
const columns = [
  {heading: "Name", key: (student) => student.name,
   cell: (student) => make("td", {}, make("a.name", {href: addressOf(student)}, cut(student.name)),
                           student.late && make("span.badge.plain.narrow", {}, "late"))},
  textColumn("ID", (student) => student.id || null),
  textColumn("Email", (student) => student.email || null),
  {heading: "Flags", kind: ".minor", key: (student) => flagsOf(student).join() || null,
   cell: (student) => make("td.minor", {}, flagsOf(student).map((flag) => make("span.badge.plain", {}, flag)))},
  ...report.isAssignment ? ofAnAssignment() : ofOneProblem(),
  {heading: report.isAssignment ? "Total" : "Mark", kind: ".number", key: (student) => student.score, isKept: true,
   cell: (student) => make("td.number.name", {}, markOf(student))},
].filter((column) => column.isKept || students.some((student) => column.key(student) != null));

// Whichever the direction, those without a value come last.
function sortBy(column) {
  view.direction = view.column === column ? -view.direction : 1;
  view.column?.header.removeAttribute("aria-sort");
  view.column = column;
  column.header.ariaSort = view.direction > 0 ? "ascending" : "descending";
  view.order = [...students].sort((one, other) => {
    const [left, right] = [column.key(one), column.key(other)];
    if (left == null || right == null) return (left == null) - (right == null);
    return view.direction * (typeof left === "number" ? left - right : collator.compare(left, right));
  });
  redrawGrid();
}

// Shows only `set`; the same choice again shows everyone.
function choose(label, set) {
  view.chosen = view.chosen?.label === label ? null : {label, set};
  redrawGrid();
  document.querySelector(".tools").scrollIntoView({block: "nearest"});
}

function shownStudents() {
  const wanted = search.value.trim().normalize().toLowerCase();
  return view.order.filter((student) => (view.chosen?.set.has(student) ?? true) && student.words.includes(wanted));
}

function redrawGrid() {
  const shown = shownStudents();
  rows.replaceChildren(...shown.map((student) => student.row));
  tally.value = (shown.length < students.length ? `${shown.length} of ` : "") + counted(students.length, noun);
  for (const chip of chips) chip.ariaPressed = String(chip.value === view.chosen?.label);
  otherChoice.hidden = !view.chosen || chips.some((chip) => chip.value === view.chosen.label);
  otherChoice.textContent = `× ${view.chosen?.label ?? ""}`;
}

// A click with Ctrl or Shift is the browser's, which opens the link elsewhere.
function openByClick(student, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(student);
}

for (const student of students) {
  const files = student.parts.map((part) => part.file);
  student.words = [student.name, student.id, student.email, ...files].join("\n").normalize().toLowerCase();
  student.row = make("tr", {onclick: (event) => openByClick(student, event)}, columns.map((column) => column.cell(student)));
}
for (const column of columns) {
  column.header = make(`th${column.kind ?? ""}`, {scope: "col"},
                       make("button", {title: "Sort", onclick: () => sortBy(column)}, column.heading));
}

const kinds = studentsBy((student) => [...student.parts.map((part) => part.verdict), ...flagsOf(student)]);
const chips = [...Object.keys(report.verdicts), "late", "override", "excused"].filter((kind) => kinds.has(kind)).map((kind) =>
  make("button.control", {value: kind, title: report.verdicts[kind] ?? "", onclick: () => choose(kind, kinds.get(kind))},
       `${labelOf(kind)} ${kinds.get(kind).size}`));
const search = make("input.control",
                    {type: "search", placeholder: "Find a name, id or file (/)", ariaLabel: "Find", oninput: redrawGrid});
const otherChoice = make("button.control.cut", {ariaPressed: "true", onclick: () => choose(view.chosen.label)});
const tally = make("output");
const rows = make("tbody");

const sheet = make("div.sheet", {},
  make("table", {}, make("thead", {}, make("tr", {}, columns.map((column) => column.header))), rows));

fill("grid", make("div.tools", {}, search, chips, otherChoice, tally), sheet);
redrawGrid();
// The headings can stay in sight only while the table does not scroll by itself.
new ResizeObserver(() => sheet.classList.toggle("fits", sheet.firstChild.offsetWidth <= sheet.clientWidth)).observe(sheet);
