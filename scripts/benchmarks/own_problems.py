"""Stress with a setter's programs, and the inputs that a description gives."""

import json
from collections.abc import Iterator
from pathlib import Path

from measure import ACCEPTED, KAKTUS, ROOT, Figure, Word, medians, seconds

EXAMPLES = ROOT / "configs/examples"

GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 10)
print(n)
print(*(random.randint(-9, 9) for _ in range(n)))
"""

LOOP = """
for ((seed = 1; seed <= $1; ++seed)); do
  python3 gen.py $seed >input
  python3 $2 <input >answer
  python3 $3 <input >output
  cmp -s answer output || exit 1
done
"""

SHAPES = {
    "an array of a million numbers": (1_000_000, "{array: a, length: n, values: 1..10^9, is: [distinct]}"),
    "a tree of 200,000 vertices": (200_000, "{tree: t, vertices: n}"),
}


def rate(count: int, *words: Word) -> float:
    seconds(KAKTUS, "stress", *words, "--jobs", 1, "--seed", 1, "--count", count, "--json", "stress.json")
    stress = json.loads(Path("stress.json").read_text())["submissions"][0]["stress"]
    return float(stress["cases_run"] / stress["seconds"])


def loose() -> Iterator[Figure]:
    Path("gen.py").write_text(GENERATOR)
    reference = EXAMPLES / "max-subarray/reference.py"
    solution = EXAMPLES / "max-subarray/submissions/accepted/kadane.py"
    ours, loop = medians(
        3,
        lambda: rate(1000, ".", solution, "--generator", "gen.py", "--reference", reference),
        lambda: 60 / seconds("bash", "-c", LOOP, "-", 60, reference, solution),
    )
    detail = f"{ours:.0f} against {loop:.1f} cases/s"
    yield Figure("stress with loose Python programs, to the shell loop", ours / loop, "x", detail, at_least=5)


def time_to_generate(size: int, item: str) -> float:
    Path("silent.c").write_text("int main(void) { return 0; }\n")
    Path("shape.yaml").write_text(f"name: shape\nreference: silent.c\ninput: [{{line: {{n: 2..{size}}}}}, {item}]\n")
    return seconds(KAKTUS, "gen", "shape.yaml", "--family", "largest", "--count", 4, "--jobs", 1, "--out", "shape")


def described() -> Iterator[Figure]:
    tiny: list[Word] = [ACCEPTED / "one_queue.cpp", "--family", "tiny"]
    own, built_in = medians(5, lambda: rate(8000, EXAMPLES / "flood", *tiny), lambda: rate(8000, "flood", *tiny))
    detail = f"{own:.0f} against {built_in:.0f} cases/s"
    yield Figure("stress on the described flood, to the built-in", own / built_in, "x", detail, at_least=0.34)
    for title, (size, item) in SHAPES.items():
        whole, quarter = medians(3, lambda: time_to_generate(size, item), lambda: time_to_generate(size // 4, item))
        # 4 is linear, and 16 quadratic.
        detail = f"{whole:.2f} s against {quarter:.2f} s for four"
        yield Figure(f"{title}, to a quarter of it", whole / quarter, "x", detail, at_most=6)
