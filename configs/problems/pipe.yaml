format: 1
name: pipe
title: Where in the tunnels can the fugitive be?
built_in: pipe
limits:
  time: 3s  # some copies of the statement say 1s
  memory: 256MiB
  # Some copies limit the stack too:
  # stack: 1MiB
languages:
  java: {main_class: Solution}
  python: {time_factor: 5}
seed: 1
samples:
  - |
    1
    5 5 1 1 3
    0 0 0 0 0
    5 3 3 6 0
    2 0 0 2 0
    4 3 3 7 0
    0 0 0 0 0
  - |
    1
    5 6 2 2 4
    0 0 2 0 0 0
    0 0 3 0 0 0
    3 3 1 3 6 0
    0 0 2 0 4 3
    0 0 4 3 0 0
  - |
    2
    5 5 0 0 2
    1 3 0 0 0
    2 0 0 0 0
    0 0 0 0 0
    0 0 0 0 0
    0 0 0 0 0
    6 5 5 4 10
    0 0 0 0 0
    0 0 0 0 0
    0 0 0 0 0
    0 0 5 6 0
    0 0 2 4 6
    0 0 0 0 2
groups:
  - name: small
    points: 40
    families:
      tiny: 10
  - name: large
    points: 60
    families:
      uniform: 3
      connected: 6
      largest: 1
