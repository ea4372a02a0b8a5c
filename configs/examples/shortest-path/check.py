"""A checker in the Kattis convention: check.py INPUT ANSWER FEEDBACK/ < OUTPUT; 42 accepts, 43 rejects."""

import sys


def mistake_in(output: list[bytes], given: list[int], shortest: int) -> str:
    *roads, start, end = given[2:]
    lengths = {}
    for one, other, length in zip(roads[0::3], roads[1::3], roads[2::3]):
        lengths[one, other] = lengths[other, one] = length
    if len(output) < 3 or not all(word.isdigit() and len(word) < 20 for word in output):
        return "expected a length and at least two towns"
    stated, *way = map(int, output)
    if (way[0], way[-1]) != (start, end):
        return f"the way must lead from {start} to {end}"
    steps = list(zip(way, way[1:]))
    if missing := [step for step in steps if step not in lengths]:
        return "there is no road from {} to {}".format(*missing[0])
    if (length := sum(lengths[step] for step in steps)) != stated:
        return f"the way's length is {length}, not {stated}"
    if stated < shortest:
        sys.exit("the solution's way is shorter than the answer's")
    return f"there is a way of length {shortest}" if stated > shortest else ""


with open(sys.argv[1]) as given, open(sys.argv[2]) as answer:
    mistake = mistake_in(sys.stdin.buffer.read().split(), list(map(int, given.read().split())), int(answer.readline()))
with open(sys.argv[3] + "judgemessage.txt", "w") as message:
    message.write(mistake)
sys.exit(43 if mistake else 42)
