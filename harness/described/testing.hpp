#pragma once

// For tests only.

#include <map>
#include <string>
#include <vector>

#include "harness/base/testing.hpp"
#include "harness/described/described.hpp"

namespace kaktus::testing {

// `parts` starts on line 2 of "p.yaml".
inline Yaml description(const std::string& parts) {
  return Yaml::load(Scratch().write("p.yaml", "input:\n" + parts), {}, 1).at("input");
}

inline Yaml example_description(const std::string& name) {
  return Yaml::load(source_root() / "configs/examples" / name / "problem.yaml", {}, 1).at("input");
}

// Textbook problems and awkward corners, with bounds that keep the largest inputs quick.
inline const std::map<std::string, std::string> descriptions{
    {"two_numbers", "- line: {a: -2^63..2^63-1, b: a..2^63-1}"},
    {"knapsack", R"(
- line: {n: 0..60, W: 1..1e9}
- repeat: n
  each:
    - line: {w: 1..W, v: 1..10^9})"},
    {"two_strings", R"(
- {string: s, length: 0..90, symbols: "a-z"}
- {string: t, length: 1..len(s), symbols: "01?\"\\"})"},
    {"brackets", R"yaml(
- line: {n: 1..40}
- {string: s, length: 2*n, symbols: "()", counts: {"(": n, ")": n}})yaml"},
    {"queries", R"(
- line: {n: 1..80, q: 1..50}
- {array: a, length: n, values: -10^18..10^18, is: sorted}
- {array: b, length: n-1, values: 0..n-1, one_per_line: true}
- repeat: q
  each:
    - line: {l: 1..n, r: l..n})"},
    {"distinct", R"(
- line: {n: 1..200, top: -5..40}
- {array: a, length: n, values: 1..top, is: distinct}
- {array: b, length: 0..n, values: -top..top, is: [descending, distinct]})"},
    {"permutations", R"(
- line: {n: 1..70}
- {array: p, length: n, is: permutation}
- {array: q, length: n, is: permutation, first: 0, one_per_line: true})"},
    {"matrix", R"(
- line: {n: 0..1e9, m: 0..1e9, k: 0..4}
- require: n + m <= 60
- require: n*m <= 200
- {matrix: a, rows: n, columns: m, values: -9..9}
- {matrix: b, rows: 2^k, columns: k, values: 0..1})"},
    {"grid", R"(
- line: {R: 1..14, C: 1..14, k: 0..1000}
- {grid: g, rows: R, columns: C, symbols: ".#*SD", counts: {S: 1, D: 1..2, "*": k}, spaced: true})"},
    {"crowded_grid", R"(
- line: {n: 1..9}
- {grid: g, rows: n, columns: n, symbols: "abc", counts: {a: 3..20, b: 0..n, c: 2..5}})"},
    {"tree", R"(
- line: {n: 1..90, root: 0..n-1}
- {array: colour, length: n, values: 1..3}
- {tree: t, vertices: n, first: 0, weights: -5..5})"},
    {"edges_first", R"(
- line: {m: 0..150, n: 1..1000}
- {graph: g, vertices: n, edges: m, is: [simple, connected], weights: 1..n}
- line: {s: 1..n, t: 1..n}
- require: s != t)"},
    {"dag", R"(
- line: {n: 1..20, m: 0..1000}
- {graph: g, vertices: n, edges: m, is: [simple, directed, acyclic]})"},
    {"digraph", R"(
- line:
    n: 1..12
    m: 0..min(1000, n*(n-1))
- {graph: g, vertices: n, edges: m, is: [simple, directed, connected]})"},
    {"multigraphs", R"(
- line: {n: 0..30, m: 0..50, k: 0..50}
- {graph: any, vertices: n, edges: m}
- {graph: forest, vertices: n, edges: k, is: acyclic}
- {graph: ring, vertices: n, edges: n, is: [loopless, connected]})"},
    {"cases", R"(
- line: {T: 1..1000}
- repeat: T
  sums: {n: 60, m: 80}
  each:
    - line: {n: 3..50, m: 0..100}
    - {graph: g, vertices: n, edges: m, is: [simple, connected]})"},
    {"nested", R"(
- line: {T: 0..9}
- repeat: T
  sums: {len(s)*q: 90}
  each:
    - {string: s, length: 1..30, symbols: "ab"}
    - line: {q: 0..20}
    - repeat: q
      sums: {x: 100}
      each:
        - line: {i: 1..len(s), j: 1..len(s), x: 7..50}
        - require: i < j)"},
    {"never_small", R"(
- line: {k: 1..100, n: k+30..140}
- {array: a, length: n, values: 5..5})"},
};

// Those whose inputs are checked after they are made, and others whose bytes no test pins.
inline const std::map<std::string, std::string> richer_descriptions{
    {"words_and_decimals", R"(
- line: {n: 1..30, op: [add, "-", remove], x: -9.50..9.50, y: {range: x..10^3, decimals: 0..3}}
- require: op != add or n > 1
- {array: c, length: n, values: {symbols: "A-F"}, some: value != 'A'}
- {array: d, length: 2, values: 0.5..1.0, is: sorted, fixed: {first: 0}})"},
    {"records", R"(
- line: {n: 1..40}
- repeat: n
  distinct: [[name], [h, m]]
  sorted: h*60 + m
  each:
    - line: {name: {symbols: "a-z", length: 1..6}, h: {range: 0..23, digits: 2}, m: {range: 0..59, digits: 2}}
      format: "{name}, at {h}:{m}")"},
    {"forms", R"(
- line: {n: 1..30, q: 1..40}
- repeat: q
  some: query == 2
  each:
    - choice: query
      of:
        - {line: {i: 1..n, x: -9..9}, format: "1 {i} {x}"}
        - {line: {l: 1..n, r: l..n}, format: "2 {l} {r}"}
        - text: "undo"
        - [text: "3", {array: a, length: n, values: 0..1}])"},
    {"sentinels", R"(
- repeat: 1..9
  until: "0 0"
  counter: case
  each:
    - line: {a: 0..3, k: 0..5}
    - text: "#{case}"
    - one_line: [{repeat: 0..k, until: "-1", each: [line: {v: -1..50}]}]
    - text: "")"},
    {"to_the_end", R"(
- repeat: 1..60
  distinct: [x, y]
  each:
    - line: {x: -4..4, y: -4..4, k: 0..3, list: {length: k, values: 1..9, is: distinct}}
    - require: (x != 0 or y != 0) and abs(x - y) % 3 != 1)"},
    {"triangle", R"(
- line: {n: 1..20}
- {repeat: n, counter: i, each: [{array: row, length: i, values: 0..99}]})"},
    {"letters", R"(
- line: {n: 1..26}
- {string: s, length: n, symbols: "a-z", is: distinct, spaced: true}
- {string: big, length: 1..30, symbols: "0-9", fixed: {first: "1-9"}, every: value != previous})"},
    {"parents", R"(
- line: {n: 1..50}
- {parents: p, vertices: n, is: ordered}
- {parents: q, vertices: n, root: -1, first: 0, one_per_line: true}
- {parents: r, vertices: n})"},
    {"ordered_edges", R"(
- line: {n: 1..20, m: 0..40}
- {graph: g, vertices: n, edges: m, is: [simple, ordered, distinct_weights], weights: [1..99, -5..5]}
- {tree: t, vertices: n, is: rooted})"},
    {"walled", R"(
- line: {R: 3..14, C: 3..14}
- {grid: g, rows: R, columns: C, symbols: ".#S", counts: {S: 1}, fixed: {border: "#"}})"},
    {"distances", R"(
- line: {n: 1..12}
- {matrix: d, rows: n, columns: n, values: 1..99, is: symmetric, fixed: {diagonal: 0}}
- {grid: codes, rows: n, columns: 4, symbols: "01", is: distinct_rows})"},
    {"conditions", R"(
- line: {n: 1..50, total: 0..500}
- require: n % 2 == 1
- {array: a, length: n, values: -100..100, every: value % 7 == 0, some: value > 20}
- {array: b, length: n, values: 0..30, sum: total})"},
};

// With a few bytes changed, added or taken away.
inline std::string damaged(std::string text, Random& random) {
  static const std::vector<std::string> scraps{"",  " ", "\n", "\r",   "\t",   "0",
                                               "1", "2", "9",  "-",    "+",    "S",
                                               "D", ".", "a",  {'\0'}, "\xff", "99999999999999999999"};
  for (int changes = random.between(1, 2); changes > 0; --changes) {
    const std::size_t at = random.below(text.size() + 1);
    const std::size_t length = random.below(2);
    text.replace(at, length, random.pick(scraps));
  }
  return text;
}

// The broken rule, or "".
inline std::string rule_broken(const ProblemParts& parts, std::string_view input) {
  return error_of<InvalidInput>([&] { parts.validate(input); });
}

inline std::string drawn(const ProblemParts& parts, const std::string& family, std::size_t index) {
  Random random(index);
  for (const Family& known : parts.families) {
    if (known.name == family) return known.generate(random, index);
  }
  throw std::logic_error("no family " + family);
}

}  // namespace kaktus::testing
