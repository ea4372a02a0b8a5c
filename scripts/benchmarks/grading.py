"""A class from a cold cache, against the script that a teaching assistant would write."""

import json
import os
import shutil
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from measure import ACCEPTED, KAKTUS, ROOT, Figure, Word, peak_mib, seconds

ONE_STUDENT = """
work=$(mktemp -d -p .)
case $1 in
  *.cpp) g++ -O2 "$1" -o "$work/program" && run=$work/program ;;
  *.java) cp "$1" "$work/Main.java" && javac "$work/Main.java" && run="java -cp $work Main" ;;
  *.py) run="python3 $1" ;;
esac
for input in "$CASES"/sample/*.in "$CASES"/secret/*/*.in; do
  $run <"$input" | cmp -s - "${input%.in}.ans" || exit 1
done
"""

# A line that makes each student's source their own, so that no cache serves two.
OWN_LINES = {
    ".c": "int student_{0};\n",
    ".cpp": "int student_{0};\n",
    ".java": "class Student{0} {{}}\n",
    ".py": "student = {0}\n",
}


def write_class(name: str, students: int, *sources: Path) -> Path:
    folder = Path(name)
    folder.mkdir(exist_ok=True)
    for number in range(students):
        source = sources[number % len(sources)]
        text = source.read_text() + OWN_LINES[source.suffix].format(number)
        if source.suffix == ".cpp" and "bits/stdc++.h" not in text:
            text = "#include <bits/stdc++.h>\n" + text
        (folder / f"student{number}{source.suffix}").write_text(text)
    return folder


def grade_command(folder: Path) -> list[Word]:
    return [KAKTUS, "grade", "flood", folder, "--cases", ROOT / "cases/flood", "--out", f"{folder}-marks"]


def empty_cache() -> None:
    shutil.rmtree(os.environ["XDG_CACHE_HOME"], ignore_errors=True)


def against_script(title: str, folder: Path, target: float) -> Iterator[Figure]:
    empty_cache()
    ours = seconds(*grade_command(folder))
    again = seconds(*grade_command(folder))
    rows = json.loads(Path(f"{folder}-marks/results.json").read_text())["submissions"]
    if any(row["verdict"] != "AC" for row in rows):
        raise RuntimeError(f"not all of {folder} is accepted")
    os.environ["CASES"] = str(ROOT / "cases/flood")
    cores = len(os.sched_getaffinity(0))
    script = seconds("bash", "-c", f'ls {folder}/* | xargs -n 1 -P {cores} bash -c "$0" -', ONE_STUDENT)
    detail = f"{ours:.1f} s against {script:.1f} s"
    yield Figure(f"grading {title}, to a script", script / ours, "x", detail, at_least=target)
    yield Figure("grading it again", 100 * again / ours, "%", f"{again:.2f} s", at_most=5)


def grade() -> Iterator[Figure]:
    yield from against_script("100 in C++", write_class("cpp", 100, ACCEPTED / "one_queue.cpp"), 2)


def grade_mixed() -> Iterator[Figure]:
    sources = (ACCEPTED / name for name in ("one_queue.cpp", "OneQueue.java", "one_queue.py"))
    yield from against_script("30 in C++, Java and Python", write_class("mixed", 30, *sources), 1)


def time_and_memory(students: int) -> tuple[float, float]:
    # Every other student fails most cases, which makes the results as heavy as they get.
    hopeless = Path("hopeless.c")
    hopeless.write_text('#include <stdio.h>\nint main(void) { fputs("a trace\\n", stderr); puts("0"); }\n')
    folder = write_class(f"class-{students}", students, ACCEPTED / "two_searches.c", hopeless)
    empty_cache()
    shutil.rmtree(f"{folder}-marks", ignore_errors=True)
    started = time.perf_counter()
    peak = peak_mib(*grade_command(folder))
    return time.perf_counter() - started, peak


def grade_scale() -> Iterator[Figure]:
    # The short runs stand on both sides of the long one, so that the machine's drift falls on both.
    before = [time_and_memory(100)[0] for _ in range(2)]
    many, peak = time_and_memory(1000)
    few = statistics.mean(before + [time_and_memory(100)[0] for _ in range(2)])
    yield Figure("1,000 students, to 100", many / few, "x", f"{many:.1f} s against {few:.1f} s", at_most=10)
    yield Figure("memory for 1,000 students", peak, " MiB", "80 cases each", at_most=256)


# The expression that answers each of the week's own problems.
SMALL_PROBLEMS = {"sum": "a + b", "product": "a * b"}
SMALL_SOLUTION = """int scanf(const char*, ...), printf(const char*, ...);
int main(void) {{ int a, b; scanf("%d %d", &a, &b); printf("%d\\n", {}); }}
"""


def write_week(students: int) -> dict[str, list[Word]]:
    """Flood and two small problems, all of 80 cases. Returns how `grade` names each of them alone."""
    for name in SMALL_PROBLEMS:
        for number in range(80):
            a, b = number + 3, 2 * number + 5
            case = Path(name, "sample" if number < 2 else "secret", str(number))
            case.parent.mkdir(parents=True, exist_ok=True)
            case.with_suffix(".in").write_text(f"{a} {b}\n")
            case.with_suffix(".ans").write_text(f"{a + b if name == 'sum' else a * b}\n")
    right = {name: SMALL_SOLUTION.format(answer) for name, answer in SMALL_PROBLEMS.items()}
    right["flood"] = (ACCEPTED / "two_searches.c").read_text()
    for number in range(students):
        folder = Path("week", f"student{number}")
        folder.mkdir(parents=True)
        for index, (name, text) in enumerate(right.items()):
            # Half of the solutions fail every case, which makes the results as heavy as they get.
            source = text if (number + index) % 2 else SMALL_SOLUTION.format(f"-{index + 2}")
            (folder / f"q{index}.c").write_text(source + OWN_LINES[".c"].format(number))
    cases = ROOT / "cases/flood"
    Path("week.yaml").write_text(
        "assignment: Week\nproblems:\n  - {problem: sum, file: q0.c}\n  - {problem: product, file: q1.c}\n"
        f"  - {{problem: flood, file: q2.c, cases: {json.dumps(str(cases))}}}\n"
    )
    return {
        "sum": ["sum", "--file", "q0.c"],
        "product": ["product", "--file", "q1.c"],
        "flood": ["flood", "--file", "q2.c", "--cases", cases],
    }


def scores_in(folder: str) -> list[float]:
    return [row["score"] for row in json.loads(Path(folder, "results.json").read_text())["submissions"]]


def timed_grade(out: str, *words: Word) -> tuple[float, float]:
    empty_cache()
    started = time.perf_counter()
    peak = peak_mib(KAKTUS, "grade", words[0], "week", *words[1:], "--out", out)
    return time.perf_counter() - started, peak


def grade_week() -> Iterator[Figure]:
    alone = write_week(1000)
    # The week's run stands among the others, so that the machine's drift falls on both.
    apart = sum(timed_grade(f"{name}-marks", *alone[name])[0] for name in SMALL_PROBLEMS)
    together, peak = timed_grade("week-marks", "week.yaml")
    apart += timed_grade("flood-marks", *alone["flood"])[0]
    if scores_in("week-marks") != [sum(marks) for marks in zip(*(scores_in(f"{name}-marks") for name in alone))]:
        raise RuntimeError("the totals are not the sums of the problems graded apart")
    detail = f"{together:.1f} s against {apart:.1f} s"
    yield Figure("1,000 students on three problems, to the three apart", together / apart, "x", detail, at_most=1)
    yield Figure("memory for that", peak, " MiB", "240 cases each", at_most=256)
