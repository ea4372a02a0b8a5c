format: 1
name: max-subarray
limits:
  time: 2s
  memory: 256MiB

# From this, kaktus makes inputs, validates them and shrinks them. Each item is one of:
#   line, text, array, matrix, string, grid, tree, graph, parents, repeat, choice, one_line, require, promise
input:
  - line: {n: 1..2*10^5}
  - array: a
    length: n
    values: -10^9..10^9

# A solution that is surely right, in any language.
reference: reference.py

# Where `kaktus gen` stores its cases. While none are there, they are made when they are needed.
cases: cases

samples:
  - |
    5
    2 -3 4 -1 2

# Where you need them:
#   compare: {tolerance: 1e-6}
#   checker: check.py            where several answers are right
#   validator: valid.py          for a rule that `input` cannot state
#   generator: gen.py            more inputs; it gets the seed as its argument
