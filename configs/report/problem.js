// What the details show of one problem.

const milliseconds = (ms) => ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
const mebibytes = (kib) => `${(kib / 1024).toFixed(1)} MiB`;
const pair = (...children) => present(children).length > 0 && make("div.pair", {}, children);
const section = (heading, ...children) =>
  present(children).length > 0 && make("section", {}, heading && make("h4", {}, heading), children);

function differences({differences: shown = [], differing = 0}) {
  const side = (line) => line === null ? "(no such line)" : line || "(an empty line)";
  return [shown.map(([line, place, expected, actual]) =>
            pair(listing(`expected on line ${line}${place && ` (${place})`}`, side(expected), "good"),
                 listing("actual", side(actual), "bad"))),
          differing > shown.length && muted(`In all, ${counted(differing, "line")} differ.`)];
}

function exhibit(caption, {text, size, file}, tone) {
  const rest = file ? make("a", {href: file, target: "_blank"}, `Open all ${size}`) :
                      size && muted(`This is the start of ${size}. The rest is in the folder that it was graded into.`);
  return listing(caption, size ? `${text}…` : text || "(nothing)", tone, rest);
}

const wholeCase = ({input, expected}, {actual, isCut}) => [
  exhibit("input", input), pair(exhibit("expected", expected, "good"), exhibit("actual", actual, "bad")),
  isCut && muted("The program printed more still, far more than the answer.")];

const isPlainToSee = ({text}) => /^[!-~]{0,20}\n?$/.test(text);

function explanation(run, smallest) {
  if (report.secretsHidden && !run.case.sample) return [run.kind && make("p", {}, run.kind), muted(report.secretCase)];
  const isCut = run.case.input?.includes("…");
  return [present([!run.kind?.startsWith(run.message) && run.message, run.kind]).map((words) => make("p", {}, words)),
          !(smallest && isPlainToSee(run.case.whole.expected) && isPlainToSee(smallest.actual)) && differences(run),
          smallest ? wholeCase(run.case.whole, smallest) :
          run.case.whole ? exhibit("input", run.case.whole.input) : listing(isCut ? "the start of the input" : "input", run.case.input),
          listing("the end of the talk (> from the solution)", run.transcript),
          listing("standard error", run.errors),
          run.isBrief && muted("To keep this page small, what the program printed here is only in the results file.")];
}

const caseView = (run, smallest) => [
  make("p", {}, badge(run.verdict), " ", make("b", {}, run.case.name),
       smallest && make("span.muted", {}, " · the smallest case that it fails")),
  muted(`${milliseconds(run.cpu)} of CPU time, ${milliseconds(run.wall)} by the clock, ${mebibytes(run.memory)}` +
        (run.score === undefined ? "" : `; score ${points(run.score)}`)),
  hasFailed(run) && explanation(run, smallest)];

// A square for each case, group by group, above the case that is picked. The squares are one stop for Tab,
// and the arrow keys move among them.
function cases({runs: all, groups, smallest, problem}) {
  if (all.length === 0) return false;
  const smallestRun = smallest && all.find((run) => run.case === problem.cases[smallest.case]);
  const picked = make("div.case");
  const pick = (run) => {
    picked.replaceChildren(...present(caseView(run, run === smallestRun && smallest)));
    for (const [other, square] of squares) Object.assign(square, {ariaPressed: String(other === run), tabIndex: other === run ? 0 : -1});
  };
  const moveFrom = (index) => (event) => {
    const next = all[index + {ArrowRight: 1, ArrowLeft: -1}[event.key]];
    if (!next || event.altKey) return;
    pick(next);
    squares.get(next).focus();
  };
  const squares = new Map(all.map((run, index) => [run, make(`button.${toneOf(run.verdict)}`,
    {title: `${run.case.name}: ${report.verdicts[run.verdict]}`, onclick: () => pick(run), onkeydown: moveFrom(index)})]));
  const strip = (heading, words, runs, notRun = 0) => runs.length + notRun > 0 && make("div", {},
    make("b", {}, heading), " ", make("span.muted", {}, words),
    make("div.strip", {}, runs.map((run) => squares.get(run)),
         Array.from({length: Math.min(notRun, 500)}, () => make("span", {title: "not run"}))));
  const plainStrip = (heading, runs) =>
    strip(heading, `passed ${runs.filter((run) => !hasFailed(run)).length} of ${runs.length}`, runs);
  const groupOf = (run) => !run.case.sample && groups[problem.groups.indexOf(run.case.group)];

  pick(smallestRun || all.find(hasFailed) || all.reduce((slowest, run) => run.cpu > slowest.cpu ? run : slowest));
  return [plainStrip("samples", all.filter((run) => run.case.sample)),
          groups.map((group, index) => group &&
            strip(`${problem.groups[index]} ${outOf(group.score, group.max)}`, group.progress,
                  all.filter((run) => groupOf(run) === group), group.notRun)),
          plainStrip("cases", all.filter((run) => !run.case.sample && !groupOf(run))), picked];
}

function times({runs, timeLimit, memoryLimit}) {
  const figure = (text, share) =>
    [make("td.number", {}, text), make("td", {}, Number.isFinite(share) && bar(share, share >= 1 ? "bad" : ""))];
  const most = (key) => runs.reduce((largest, run) => Math.max(largest, run[key]), 0);
  return runs.length > 0 && make("details", {},
    make("summary", {}, `Times and memory: at most ${milliseconds(most("cpu"))} and ${mebibytes(most("memory"))}`),
    make("table", {},
      make("tr", {}, make("th", {colSpan: 2}, "Case"), ["CPU time", "Memory"].map((heading) =>
        [make("th.number", {}, heading), make("th", {}, "of the limit")])),
      runs.map((run) => make("tr", {}, make("td", {}, cut(run.case.name)), make("td", {}, badge(run.verdict)),
                             figure(milliseconds(run.cpu), run.cpu / timeLimit),
                             figure(mebibytes(run.memory), run.memory / memoryLimit)))));
}

function counterexample({found, runs}) {
  return found && [
    make("p", {}, badge(found.verdict), " ", found.message || report.verdicts[found.verdict],
         runs.length > 0 && make("span.muted", {}, " · found by a search; it does not change the mark")),
    found.isGuessed && muted("kaktus guessed the input's form from the samples, so this input may break a rule."),
    found.cause && notice("slow", `Likely cause (${found.cause}):`, found.lesson),
    found.isWithheld ? muted(report.secretCounterexample) : [
      pair(listing("input", found.input), listing("drawn", found.picture)),
      found.differences ? differences(found) :
        pair(listing("expected", found.expected || "(nothing)", "good"), listing("actual", found.actual || "(nothing)", "bad")),
      found.crash ? listing(...found.crash) : listing("standard error", found.errors)]];
}

function placeOfFault({repair, suspects = []}) {
  if (repair?.patch) {
    return [listing(`With this edit at ${repair.place} it passes ${counted(repair.passed, "input")}`, repair.patch),
            muted("The student is told only the file and the line. It does not change the mark.")];
  }
  if (repair) return make("p", {}, `A small change at ${repair.place} mends all that the search found.`);
  return suspects.map(({place, code, evidence}) =>
    listing(`Suspect: ${present([place, evidence]).join(" · ")}`, code) || make("p", {}, `Suspect: ${place}`));
}

const partDetails = (part) => [
  section("", part.noMark && notice("ours", "No mark.", `${part.noMark}.`),
          part.override && notice("slow", "Override:", part.override),
          part.notes.map((note) => notice("plain", "Note:", note)), part.message && make("pre.wrapped", {}, part.message)),
  section("Cases", cases(part), times(part)),
  section("Counterexample", counterexample(part), placeOfFault(part)),
  section("What was judged", part.facts.length > 0 && factList([...part.facts, ...part.search ? [["Search", part.search]] : []]))];
