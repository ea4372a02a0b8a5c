"""What writing test data costs."""

from collections.abc import Iterator

from judging import plain_build
from measure import KAKTUS, Figure, medians, peak_mib, seconds


def whole_set(problem: str) -> Figure:
    ours, plain = medians(5, lambda: seconds(KAKTUS, "gen", problem, "--out", problem), plain_build)
    detail = f"{ours:.2f} s against {plain:.2f} s"
    return Figure(f"a whole {problem} set, to one g++ -O2", ours / plain, "x", detail, at_most=1)


def gen() -> Iterator[Figure]:
    yield whole_set("flood")
    yield whole_set("pipe")
    few, many = (
        peak_mib(KAKTUS, "gen", "flood", "--family", "tiny", "--count", count, "--out", f"streamed-{count}")
        for count in (5000, 100_000)
    )
    detail = f"{many:.1f} MiB against {few:.1f} MiB"
    yield Figure("memory for 100,000 cases, to 5,000", many / few, "x", detail, at_most=1.1)
