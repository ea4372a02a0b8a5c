"""What a judged case and a build cost."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from measure import ACCEPTED, HERE, KAKTUS, Figure, medians, peak_mib, seconds, tiny_cases

SOLUTION = ACCEPTED / "one_queue.cpp"
serial_numbers = itertools.count()


def judge(cases: int, jobs: int) -> float:
    return seconds(KAKTUS, "judge", "flood", SOLUTION, "--cases", tiny_cases(cases), "--jobs", jobs)


def one_more_case(jobs: int) -> float:
    return (judge(4200, jobs) - judge(200, jobs)) / 4000


def case() -> Iterator[Figure]:
    seconds("gcc", "-O2", HERE / "bare.c", "-o", "bare")
    seconds("g++", "-std=gnu++20", "-O2", "-static", "-s", SOLUTION, "-o", "solution")
    bare = ("./bare", 4000, "./solution", tiny_cases(200) / "tiny-1.in")
    core = min(os.sched_getaffinity(0))
    judge(200, 1)
    ours, free, pinned = medians(
        7, lambda: one_more_case(1), lambda: seconds(*bare) / 4000, lambda: seconds("taskset", "-c", core, *bare) / 4000
    )
    detail = f"{ours * 1e6:.0f} us against {free * 1e6:.0f} us"
    yield Figure("one more case, to a bare vfork and exec", ours / free, "x", detail, at_most=1.6)
    detail = f"{ours * 1e6:.0f} us against {pinned * 1e6:.0f} us"
    yield Figure("the same, with the bare loop kept on one core too", ours / pinned, "x", detail, at_most=1.6)


def jobs() -> Iterator[Figure]:
    judge(200, 1)
    one, two = medians(11, lambda: one_more_case(1), lambda: one_more_case(2))
    yield Figure("two jobs, to one", one / two, "x", f"{1 / two:.0f} against {1 / one:.0f} cases/s", at_least=1.7)


def new_source() -> Path:
    """A solution that includes bits/stdc++.h, and that no cache has seen."""
    lines = [line for line in SOLUTION.read_text().splitlines() if not line.startswith("#include")]
    path = Path(f"bits-{next(serial_numbers)}.cpp")
    path.write_text("\n".join(["#include <bits/stdc++.h>", f"// {path}", *lines, ""]))
    return path


def plain_build() -> float:
    return seconds("g++", "-O2", new_source(), "-o", "plain")


def build() -> Iterator[Figure]:
    def build_and_run_once(source: Path) -> float:
        return seconds(KAKTUS, "judge", "flood", source, "--case", "sample/1")

    known = new_source()
    first = build_and_run_once(known)
    ours, cached, plain = medians(
        5, lambda: build_and_run_once(new_source()), lambda: build_and_run_once(known), plain_build
    )
    detail = f"{ours:.2f} s against {plain:.2f} s; the very first, which makes the header, {first:.1f} s"
    yield Figure("a build with bits/stdc++.h, to g++ -O2", ours / plain, "x", detail, at_most=0.5)
    yield Figure("a cached build, to g++ -O2", cached / plain, "x", f"{cached * 1e3:.0f} ms in all", at_most=0.05)


def endless() -> Iterator[Figure]:
    source = Path("endless.c")
    source.write_text('#include <stdio.h>\nint main(void) { for (;;) puts("more"), fputs("noise\\n", stdout); }\n')
    peak = peak_mib(KAKTUS, "judge", "flood", source, exit_code=1)
    yield Figure("memory while a solution prints without end", peak, " MiB", "on the shipped cases", at_most=64)


def scale() -> Iterator[Figure]:
    judge(200, 2)
    # Several short runs to each long one, so that both meet the machine's slow spells.
    few, many = medians(3, lambda: sum(judge(10_000, 2) for _ in range(4)) / 4, lambda: judge(100_000, 2))
    # The target is 10; a tenth is left for noise.
    yield Figure("100,000 cases, to 10,000", many / few, "x", f"{many:.1f} s against {few:.2f} s", at_most=11)
