"""How many edits a second are judged, against building and running each one."""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from measure import ACCEPTED, KAKTUS, ROOT, Figure, medians, seconds

SAMPLE = ROOT / "cases/flood/sample/1.in"


def our_rate(source: str) -> float:
    """No edit gives this case's answer, so the search tries all that it has time for. Its builds count."""
    cases = Path("hopeless")
    cases.mkdir(exist_ok=True)
    for number in range(10):
        (cases / f"{number}.in").write_text(SAMPLE.read_text() + "\n" * number)
        (cases / f"{number}.ans").write_text(f"{987654321 + number}\n")
    command: list[str | int | Path] = [KAKTUS, "judge", cases, ACCEPTED / source, "--jobs", 1, "--json", "edits.json"]
    judging = seconds(*command, exit_code=1)
    elapsed = seconds(*command, "--explain", "--repair-time", "20s", exit_code=1) - judging
    notes = " ".join(json.loads(Path("edits.json").read_text())["submissions"][0]["notes"])
    tried = re.search(r"of (\d+) tried", notes)
    if not tried:
        raise RuntimeError(f"{source}: {notes}")
    return int(tried[1]) / elapsed


def compare(title: str, source: str, build_and_run: str, loops: int, target: int) -> Figure:
    shutil.copy(ACCEPTED / source, source)
    loop = f"for ((edit = 0; edit < {loops}; ++edit)); do {build_and_run} <{SAMPLE} || exit 1; done"
    ours, each = medians(3, lambda: our_rate(source), lambda: loops / seconds("bash", "-c", loop))
    detail = f"{ours:.0f} against {each:.1f} edits/s"
    return Figure(f"edits in {title}, to a build and a run of each", ours / each, "x", detail, at_least=target)


def edits() -> Iterator[Figure]:
    yield compare("C++", "one_queue.cpp", "g++ -O2 one_queue.cpp -o edited && ./edited", 4, 50)
    yield compare("Java", "OneQueue.java", "javac -d . OneQueue.java && java Main", 4, 20)
    # Python's build is the check of its syntax that `judge` makes.
    check = "python3 -IS -c \"compile(open('one_queue.py').read(), '', 'exec')\""
    yield compare("Python", "one_queue.py", f"{check} && python3 one_queue.py", 100, 10)
