// The grid of students by groups, with its sorting and filters.

const collator = new Intl.Collator(undefined, {numeric: true});
const view = {order: students, column: null, direction: 1, chosen: null};

const textColumn = (heading, key) => ({heading, key, cell: (student) => make("td.muted", {}, cut(key(student) ?? ""))});
const flagsOf = (student) => present([student.late && "late", student.override && "override"]);

function groupColumn(name, index) {
  const cell = (student) => {
    const group = student.groups[index];
    if (!group) return make("td.group.muted", {}, "–");
    const tone = group.passed === group.cases ? "good" : group.score > 0 ? "slow" : "bad";
    return make(`td.group.${tone}`, {title: group.progress}, outOf(group.score, group.max));
  };
  return {heading: name, kind: ".group", key: (student) => student.groups[index]?.score, cell};
}

const columns = [
  {heading: "Name", key: (student) => student.name,
   cell: (student) => make("td", {}, make("button.name", {}, cut(student.name)))},
  textColumn("ID", (student) => student.id || null),
  {heading: "Flags", key: (student) => flagsOf(student).join() || null,
   cell: (student) => make("td", {}, flagsOf(student).map((flag) => make("span.badge.plain", {}, flag)))},
  textColumn("File", (student) => student.file || null),
  {heading: "Verdict", key: (student) => student.verdict, cell: (student) => make("td", {}, badge(student.verdict))},
  ...report.groups.map(groupColumn),
  {heading: "Mark", kind: ".number", key: (student) => student.score, isKept: true,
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

for (const student of students) {
  student.words = [student.name, student.id, student.email, student.file].join("\n").normalize().toLowerCase();
  student.row = make("tr", {onclick: () => openStudent(student)}, columns.map((column) => column.cell(student)));
}
for (const column of columns) {
  column.header = make(`th${column.kind ?? ""}`, {scope: "col"},
                       make("button", {title: "Sort", onclick: () => sortBy(column)}, column.heading));
}

const kinds = studentsBy((student) => [student.verdict, ...flagsOf(student)]);
const chips = [...Object.keys(report.verdicts), "late", "override"].filter((kind) => kinds.has(kind)).map((kind) =>
  make("button.control", {value: kind, title: report.verdicts[kind] ?? "", onclick: () => choose(kind, kinds.get(kind))},
       `${kind} ${kinds.get(kind).size}`));
const search = make("input.control",
                    {type: "search", placeholder: "Find a name, id or file", ariaLabel: "Find", oninput: redrawGrid});
const otherChoice = make("button.control.cut", {ariaPressed: "true", onclick: () => choose(view.chosen.label)});
const tally = make("output");
const rows = make("tbody");

fill("grid", make("div.tools", {}, search, chips, otherChoice, tally),
     make("div.sheet", {}, make("table", {}, make("thead", {}, make("tr", {}, columns.map((column) => column.header))), rows)));
redrawGrid();
