format: 1
name: shortest-path
input:
  - line: {n: 2..10^5, m: n-1..2*10^5}
  - graph: roads
    vertices: n
    edges: m
    weights: 1..10^9
    is: [simple, connected]
  - line: {s: 1..n, t: 1..n}
  - require: s != t
languages:
  python: {time_factor: 3}
reference: reference.cpp
checker: check.py
samples:
  - |
    4 4
    1 2 1
    2 4 1
    1 3 1
    3 4 1
    1 4
