// All but the grid and one student's details.

const marks = present(students.map((student) => student.score)).sort((left, right) => left - right);
const most = Math.max(0, ...students.map((student) => student.max));

function totals() {
  const middle = (marks.length - 1) / 2;
  const figures = [[`${noun}s`, students.length],
                   [report.isAssignment ? "all accepted" : "accepted", students.filter((student) => student.verdict === "AC").length]];
  if (marks.length > 1) {
    figures.push(["mean", points(marks.reduce((sum, mark) => sum + mark) / marks.length)],
                 ["median", points((marks[Math.floor(middle)] + marks[Math.ceil(middle)]) / 2)]);
  }
  if (most > 0) figures.push(["out of", points(most)]);
  return figures.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, value)));
}

function foundInputs(problem) {
  const entry = ({input, defeats, students: places}, index) => {
    const label = inProblem(problem, `defeated by input ${index + 1}`);
    const show = () => choose(label, new Set(places.map((place) => students[place])));
    return listing(make("button.link", {onclick: show}, `Input ${index + 1} ${defeats}`), input);
  };
  const [first, rest] = [problem.foundInputs.slice(0, 6), problem.foundInputs.slice(6)];
  return problem.foundNotice && make("div.notice.bad.found", {}, make("b", {}, problem.foundNotice), " ", report.foundAdvice,
    make("div.pair", {}, first.map(entry)),
    rest.length > 0 && make("details", {}, make("summary", {}, counted(rest.length, "more input")),
                            make("div.pair", {}, rest.map((input, index) => entry(input, first.length + index)))));
}

function notices() {
  const unmarked = students.filter((student) => student.noMark).map((student) => student.name);
  const names = (tone, heading, list) => list.length > 0 && notice(tone, `${heading} (${list.length}):`, list.join(" · "));
  return [report.problems.map(foundInputs), names("ours", "No mark yet", unmarked),
          report.lateRule && notice("plain", "Late work:", report.lateRule),
          report.warnings.map((warning) => notice("slow", "Warning:", warning)),
          names("plain", "On the roster, without a submission", report.withoutSubmission),
          names("plain", "Not on the roster", report.notOnRoster)];
}

// Ten equal steps, and a column of its own for the top mark. What an override takes past either end counts there.
function spread() {
  const [low, high] = most > 0 ? [0, most] : [Math.min(0, marks[0]), marks.at(-1)];
  const step = (high - low) / 10 || 1;
  const binOf = (score) => Math.max(0, Math.min(10, Math.floor((score - low) / step + 1e-9)));
  const bins = studentsBy((student) => student.score === null ? [] : [binOf(student.score)]);
  const tallest = Math.max(...[...bins.values()].map((bin) => bin.size));
  return make("div.spread", {}, Array.from({length: 11}, (_, index) => {
    const bin = bins.get(index) ?? new Set();
    const from = points(low + index * step);
    const label = index === 10 ? `${from} or more` : `from ${from} to under ${points(low + (index + 1) * step)}`;
    const block = make("span.block");
    block.style.height = `${85 * bin.size / tallest}%`;
    const title = `${counted(bin.size, noun)}, ${label}`;
    return make("button", {title, disabled: bin.size === 0, onclick: () => choose(label, bin)},
                make("span.column", {}, bin.size > 0 && String(bin.size), block), make("span.muted.cut", {}, from));
  }));
}

function ranked(sets, tone, hintOf) {
  const rows = [...sets].sort((left, right) => right[1].size - left[1].size).slice(0, 20);
  return rows.length > 0 && make("div.ranked", {}, rows.map(([label, set]) =>
    make("button", {title: hintOf(label), onclick: () => choose(label, set)},
         make("span.cut", {}, label), make("span.number.muted", {}, set.size), bar(set.size / students.length, tone))));
}

function hardestCases() {
  const isOwnFailure = (run) => hasFailed(run) && run.verdict !== "JE";
  const sets = studentsBy((student) => student.parts.flatMap((part) =>
    part.runs.filter(isOwnFailure).map((run) => inProblem(part.problem, run.case.name))));
  return ranked(sets, "bad", (name) => name) || muted("No case failed.");
}

function commonestMistakes() {
  const parts = students.flatMap((student) => student.parts);
  const nameOf = (part) => part.mistake && inProblem(part.problem, part.mistake);
  const lessons = new Map(parts.map((part) => [nameOf(part), part.found?.cause && part.found.lesson]));
  const sets = studentsBy((student) => present(student.parts.map(nameOf)));
  return [ranked(sets, "slow", (label) => lessons.get(label) || label) || muted("None."),
          !parts.some((part) => part.search) && report.isClass && muted("With --stress 5s, kaktus also names known faults.")];
}

const panel = (heading, content) => make("section.card", {}, make("h2", {}, heading), content);

fill("totals", totals());
fill("notices", notices());
fill("overview", students.length > 1 && [marks.length > 0 && panel("Spread of marks", spread()),
                                         panel(`Cases that caught most ${noun}s`, hardestCases()),
                                         panel(`Mistakes that caught most ${noun}s`, commonestMistakes())]);
fill("settings", make("h2", {}, "How this was judged"), factList(report.facts));
