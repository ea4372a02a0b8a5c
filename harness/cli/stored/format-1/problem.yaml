format: 1
name: stored
title: Every key of format 1 that needs no program
built_in: flood
cases: cases
limits: {time: 1s, memory: 128MiB, stack: 64MiB, output: 1MiB, build_time: 30s, program_time: 5s}
languages:
  c: {flags: [-DONLINE_JUDGE]}
  java: {time_factor: 2, extra_time: 1s, memory_factor: 2, extra_memory: 16MiB, main_class: Main}
compare: {tolerance: 1e-6, ignore_case: true}
seed: 1
samples: ["1 3\nS.D\n"]
groups:
  - {name: whole, points: 40, scoring: all-or-nothing, families: {corner_cases: 1}}
  - {name: parts, points: 60, scoring: by-case, families: {corner_cases: 2}}
