# Mistake: every minute is one more recursive call, so about a thousand minutes pass the recursion limit.
import sys


def grow(cells):
    return {z + step for z in cells for step in (1, -1, 1j, -1j)}


def play(minute, wave, hogs):
    if not hogs:
        return "KAKTUS"
    wave = grow(wave) & dry
    dry.difference_update(wave)
    hogs = grow(hogs)
    if den in hogs:
        return minute
    hogs = (hogs & dry) - trodden
    trodden.update(hogs)
    return play(minute + 1, wave, hogs)


where = {ch: set() for ch in ".*XSD"}
for y, line in enumerate(sys.stdin.read().split()[2:]):
    for x, ch in enumerate(line):
        where[ch].add(complex(x, y))
dry = where["."] | where["S"]
trodden = set(where["S"])
den = where["D"].pop()
print(play(1, where["*"], where["S"]))
