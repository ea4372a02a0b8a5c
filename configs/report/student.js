// One student's details, made only when they are opened, and the ways to reach them.

const drawer = document.getElementById("student");
let opened = null;

function neighbour(step) {
  const shown = shownStudents();
  return shown[shown.indexOf(opened) + step];
}

function heading(student) {
  const move = (sign, title, step) =>
    make("button.control", {title, ariaLabel: title, disabled: !neighbour(step), onclick: () => goTo(neighbour(step))}, sign);
  return make("header", {},
    make("div.who", {}, make("h2", {}, student.name),
         !report.isAssignment && [badge(student.verdict), " ", make("span.muted", {}, student.parts[0].outcome)],
         make("p.muted", {}, present([student.id !== student.name && student.id, student.email]).join(" · "))),
    make("span.mark", {}, markOf(student)),
    make("nav", {}, move("↑", "Previous (k)", -1), move("↓", "Next (j)", 1),
         make("button.control", {title: "Close (Esc)", ariaLabel: "Close", onclick: () => goTo(null)}, "×")));
}

// How the problems' marks become the total, step by step.
function reckoning(student) {
  const {lateness, parts, max} = student;
  const markText = (score) => markOf({score, max});
  const jump = (part, index) =>
    make("button.link", {onclick: () => drawer.querySelectorAll("article")[index].scrollIntoView()}, part.problem.name);
  return [student.noMark && notice("ours", "No mark.", `${student.noMark}.`), factList([
    ...parts.map((part, index) => [jump(part, index), [make("b", {}, markOf(part)), ` · ${part.outcome}`]]),
    ...!student.isExcused && parts.some((part) => part.isExcused) ? [["Excused", "the other problems are scaled up to the whole"]] : [],
    ...lateness ? [["Before lateness", markText(lateness.before)], ["Submitted", lateness.submitted || "no time on record"],
                   ["Lateness", lateness.account], ["Rule", report.lateRule], ["After lateness", markText(lateness.after)]] : [],
    ...student.override ? [["Override", student.override]] : [],
    ["Total", make("b", {}, markOf(student))]])];
}

const problemDetails = (part) => make("article", {},
  make("h3", {}, part.problem.name, " ", badge(part.verdict), make("span.mark", {}, markOf(part))), partDetails(part));

const details = (student) => [
  heading(student),
  report.isAssignment ? [section("", reckoning(student)), student.parts.map(problemDetails)] : partDetails(student.parts[0])];

// Null closes the details.
function show(student) {
  const previous = opened;
  if (student === previous) return;
  previous?.row.removeAttribute("aria-current");
  opened = student;
  drawer.hidden = !student;
  if (!student) return previous.row.querySelector("a").focus();
  fill("lost");
  student.row.ariaCurrent = "true";
  student.row.scrollIntoView({block: "nearest"});
  fill("student", details(student));
  drawer.scrollTop = 0;
  drawer.focus();
}

// The address follows, so that it can be handed to a colleague. All students share one entry of the history,
// so that Back is always the class.
function goTo(student) {
  const cameFromClass = history.state?.cameFromClass;
  if (student && !opened) history.pushState({cameFromClass: true}, "", addressOf(student));
  else if (student) history.replaceState(history.state, "", addressOf(student));
  else if (cameFromClass) history.back();
  else history.replaceState(null, "", "#");
  show(student);
}

function typedKey() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

function showAddressed() {
  const key = typedKey();
  const addressed = key ? students.find((student) => student.key === key) : null;
  show(addressed ?? null);
  fill("lost", key && !addressed && notice("bad", `No ${noun} here is “${key}”.`, "The address may be that of another report."));
  if (key && !addressed) scrollTo(0, 0);
}

function stepAmongRows(step) {
  const shown = shownStudents();
  const index = shown.findIndex((student) => student.row.contains(document.activeElement));
  shown[index < 0 ? 0 : index + step]?.row.querySelector("a").focus();
}

function onSearchKey(event) {
  const [first] = shownStudents();
  if (event.key === "Enter" && first) goTo(first);
  else if (event.key === "ArrowDown") stepAmongRows(1);
  else return;
  event.preventDefault();
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.target === search) return onSearchKey(event);
  const arrows = !opened && rows.contains(event.target) ? {ArrowDown: 1, ArrowUp: -1} : {};
  const step = {j: 1, k: -1, ...arrows}[event.key];
  if (event.key === "/") {
    if (opened) goTo(null);
    search.focus();
    search.select();
  } else if (event.key === "Escape" && opened) goTo(null);
  else if (step && opened) goTo(neighbour(step) ?? opened);
  else if (step) stepAmongRows(step);
  else return;
  event.preventDefault();
});
addEventListener("hashchange", showAddressed);
// Paper cannot be unfolded.
addEventListener("beforeprint", () => document.querySelectorAll("details.long").forEach((fold) => fold.open = true));
document.getElementById("skip").onclick = () => search.focus();
showAddressed();
if (students.length === 1 && !location.hash) show(students[0]);
