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
# Only the last group has many shortest paths, within L or beyond it, and it is worth the least. So a right but
# slow solution loses that group alone, and a wrong one loses more.
groups:
  - name: small
    points: 30
    families:
      tiny: 4
      two_maps: 2
      hour_limits: 4
      start_types: 2
      pipe_pairs: 10
      edge_starts: 2
      open_edges: 2
      dense_snakes: 2
      every_ending: 2
  - name: shapes
    points: 30
    families:
      loops: 4
      snakes: 2
      closed_neighbours: 3
      unequal_sides_trimmed: 3
      large_then_small_trimmed: 4
      connected_trimmed: 4
      repeated_turns: 2
      path_counts_trimmed: 2
      near_twins: 2
  - name: large
    points: 25
    families:
      uniform: 1
      largest_trimmed: 2
      largest_edges_trimmed: 2
      every_count: 8
      greatest_answer: 2
      branching: 1
      widest_frontier: 1
      fifty_combs: 1
  - name: heavy
    points: 15
    families:
      full_crosses: 2
      most_paths: 1
