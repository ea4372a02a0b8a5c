format: 1
name: flood
title: A hedgehog races the flood to its den
built_in: flood
limits:
  time: 1s
  memory: 128MiB
defines: [BOJ]
languages:
  java: {time_factor: 2, extra_time: 1s, memory_factor: 2, extra_memory: 16MiB, main_class: Main}
  python: {time_factor: 3, extra_time: 2s, memory_factor: 2, extra_memory: 32MiB}
  javascript: {time_factor: 3, extra_time: 2s, memory_factor: 2}
  pypy: {time_factor: 3, extra_time: 2s, memory_factor: 2, extra_memory: 128MiB}
  kotlin: &as_java {time_factor: 2, extra_time: 1s, memory_factor: 2, extra_memory: 16MiB}
  csharp: *as_java
  go: {extra_time: 2s, extra_memory: 512MiB}
  rust: {extra_memory: 16MiB}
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
# Only the last group has many shortest paths, and it is worth the least. So a right but slow solution loses
# that group alone, and a wrong one loses more.
groups:
  - name: small
    points: 30
    families:
      corner_cases: 6
      races: 3
      detours: 1
      rival_sources: 4
      no_water: 1
      walled_water: 1
      sheltering_den: 2
      near_misses: 3
      one_row: 2
      one_column: 2
  - name: routes
    points: 30
    families:
      sieges: 12
      decoys: 2
      winding_water: 2
      winding_route: 1
      mazes: 1
      edges: 8
      longest_route: 3
      longest_race: 2
      exact_answer: 5
  - name: large
    points: 25
    families:
      connected: 1
      largest: 2
      many_sources: 6
      most_sources: 1
      branching: 1
      widest_frontier: 1
  - name: heavy
    points: 15
    families:
      open_field: 2
      most_paths: 1
      covered_twice: 1
