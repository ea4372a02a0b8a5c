input:
  - line: {n: 1..2*10^5}
  - array: a
    length: n
    values: -10^9..10^9
