#include "harness/guess/traits.hpp"

#include "harness/described/cell_rules.hpp"
#include "harness/described/graph_rules.hpp"
#include "harness/described/source.hpp"

namespace kaktus::guess {

bool tables_keep(const described::Fields& tables, unsigned traits) try {
  described::Numbers known;
  for (const described::Field& table : tables)
    check_table({.traits = traits}, table, known, std::vector<std::size_t>(table.rows), 0);
  return true;
} catch (const described::BrokenRule&) {
  return false;
}

bool graphs_keep(const described::Fields& graphs, unsigned traits) try {
  for (const described::Field& graph : graphs) {
    for (std::size_t at = 0; at < graph.cells.size(); ++at) {
      if (at % graph.columns < 2 && !described::Bounds{0, graph.number - 1}.holds(graph.cells[at]))
        return false;
    }
    check_graph({.traits = traits}, graph, std::vector<std::size_t>(graph.rows), 0);
  }
  return true;
} catch (const described::BrokenRule&) {
  return false;
}

}  // namespace kaktus::guess
