"""What a case costs in other judges' tools. Each is timed where it is on PEER_PATH, and skipped aloud where not."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from judging import SOLUTION, judge, one_more_case
from measure import Figure, medians, seconds, tiny_cases

FEW, MANY = 200, 700

# It only runs each case: the shell starts no other process, and nothing compares the output.
ISOLATE_LOOP = """
for input in "$1"/*.in; do
  "$0" --run --silent --time 1 --wall-time 3 --mem 131072 --meta meta -- ./solution <"$input" >output || exit 1
done
"""


def against(title: str, run: Callable[[Path], float]) -> Figure:
    ours, theirs = medians(
        5, lambda: one_more_case(1), lambda: (run(tiny_cases(MANY)) - run(tiny_cases(FEW))) / (MANY - FEW)
    )
    detail = f"{theirs * 1e6:.0f} us against {ours * 1e6:.0f} us"
    return Figure(f"one more case in {title}, to kaktus", theirs / ours, "x", detail, at_least=1)


def oj(tool: str) -> Figure:
    def run(cases: Path) -> float:
        # It wants answers as .out files, and no other file beside them.
        copy = Path(f"oj-{cases}")
        if not copy.exists():
            shutil.copytree(cases, copy, ignore=shutil.ignore_patterns("manifest.*"))
            for answer in list(copy.glob("*.ans")):
                answer.rename(answer.with_suffix(".out"))
        return seconds(tool, "test", "--command", "./solution", "--directory", copy, "--tle", 1, "--mle", 128)

    return against("oj test", run)


def isolate(tool: str) -> Figure:
    box = Path(subprocess.check_output([tool, "--init"], text=True).strip())
    try:
        shutil.copy("solution", box / "box")
        return against("isolate --run", lambda cases: seconds("bash", "-c", ISOLATE_LOOP, tool, cases))
    finally:
        seconds(tool, "--cleanup")


def peers() -> Iterator[Figure]:
    seconds("g++", "-std=gnu++20", "-O2", "-static", "-s", SOLUTION, "-o", "solution")
    judge(FEW, 1)
    for name, measure in {"oj": oj, "isolate": isolate}.items():
        if tool := shutil.which(name, path=os.environ.get("PEER_PATH", "")):
            yield measure(tool)
        else:
            print(f"skip {name}: it is not on PEER_PATH", flush=True)
