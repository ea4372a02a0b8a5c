format: 1
name: flood
title: A hedgehog races the flood to its den
built_in: flood
limits:
  time: 1s
  memory: 128MiB
languages:
  c: {flags: [-DONLINE_JUDGE]}
  cpp: {flags: [-DONLINE_JUDGE]}
  java: {time_factor: 2, extra_time: 1s, memory_factor: 2, extra_memory: 16MiB, main_class: Main}
  python: {time_factor: 3, extra_time: 2s, memory_factor: 2, extra_memory: 32MiB}
  javascript: {time_factor: 3, extra_time: 2s, memory_factor: 2}
seed: 1
samples:
  - |
    3 4
    S...
    .XX.
    *X.D
  - |
    4 5
    D.X..
    X.X.S
    ..X..
    .....
  - |
    3 5
    S..X*
    .X...
    ...D.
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
