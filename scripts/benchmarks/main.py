"""Runs the benchmarks that are named, or all of them, in a folder and with a cache of their own."""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator

import editing
import generating
import grading
import judging
import own_problems
import peers
import stressing
from measure import Figure

BENCHMARKS: dict[str, Callable[[], Iterator[Figure]]] = {
    "case": judging.case,
    "jobs": judging.jobs,
    "build": judging.build,
    "endless": judging.endless,
    "scale": judging.scale,
    "peers": peers.peers,
    "gen": generating.gen,
    "stress": stressing.stress,
    "stress-memory": stressing.stress_memory,
    "edits": editing.edits,
    "loose": own_problems.loose,
    "described": own_problems.described,
    "grade": grading.grade,
    "grade-mixed": grading.grade_mixed,
    "grade-scale": grading.grade_scale,
    "grade-week": grading.grade_week,
}


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in BENCHMARKS]:
        print(f"unknown benchmark {unknown[0]}; the names are: {', '.join(BENCHMARKS)}", file=sys.stderr)
        return 2
    all_met = True
    with tempfile.TemporaryDirectory(prefix="kaktus-bench-") as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = os.path.join(folder, "cache")
        for name in names or BENCHMARKS:
            for figure in BENCHMARKS[name]():
                print(figure, flush=True)
                all_met &= figure.is_met()
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
