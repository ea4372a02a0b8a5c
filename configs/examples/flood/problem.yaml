format: 1
name: described-flood
limits: {time: 1s, memory: 128MiB}
input:
  - line: {R: 1..50, C: 1..50}
  - grid: map
    rows: R
    columns: C
    symbols: ".*XSD"
    counts: {S: 1, D: 1}
reference: reference.c
