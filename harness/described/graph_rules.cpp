#include "harness/described/graph_rules.hpp"

#include "harness/described/source.hpp"

namespace kaktus::described {
namespace {

// Numbers the vertices that have edges from 0, so that memory follows the input and not its claims.
std::size_t pack_vertices(std::vector<Edge>& edges) {
  std::vector<std::size_t> used;
  for (const Edge& edge : edges) used.insert(used.end(), {edge.first, edge.second});
  std::sort(used.begin(), used.end());
  const auto place = [&](std::size_t vertex) {
    return static_cast<std::size_t>(std::lower_bound(used.begin(), used.end(), vertex) - used.begin());
  };
  for (Edge& edge : edges) edge = {place(edge.first), place(edge.second)};
  return used.size();
}

bool has_directed_cycle(std::vector<Edge> edges, std::size_t vertices) {
  std::sort(edges.begin(), edges.end());
  std::vector<std::size_t> entering(vertices);
  for (const Edge& edge : edges) ++entering[edge.second];
  std::vector<std::size_t> order;
  for (std::size_t vertex = 0; vertex < vertices; ++vertex) {
    if (entering[vertex] == 0) order.push_back(vertex);
  }
  for (std::size_t done = 0; done < order.size(); ++done) {
    auto edge = std::lower_bound(edges.begin(), edges.end(), Edge(order[done], 0));
    for (; edge != edges.end() && edge->first == order[done]; ++edge) {
      if (--entering[edge->second] == 0) order.push_back(edge->second);
    }
  }
  return order.size() < vertices;
}

void check_each_edge(const Item& item, const Field& graph, const std::vector<std::size_t>& lines) {
  Numbers children;
  Numbers weights;
  for (std::size_t row = 0; row < graph.rows; ++row) {
    const auto [from, to] = edge_of(graph, row);
    if (item.has(no_loops) && from == to)
      reject(lines[row], "an edge of " + item.name + " must not join a vertex to itself");
    if (item.has(ordered) && from > to)
      reject(lines[row], "an edge of " + item.name + " must lead from a lower vertex to a higher one");
    if (item.has(all_equal) && graph.cells[row * graph.columns + 2] != graph.cells[2])
      reject(lines[row], "the weights of " + item.name + " must all be equal");
    if (item.has(rooted)) children.push_back(static_cast<Number>(to));
    if (item.has(distinct)) weights.push_back(graph.cells[row * graph.columns + 2]);
  }
  if (const std::size_t row = first_repeated(children); row < children.size())
    reject(lines[row], "no vertex of " + item.name + " may have two parents");
  if (const std::size_t row = first_repeated(weights); row < weights.size())
    reject(lines[row], item.name + " must not have the same weight twice");
}

void check_figure(const Item& item, const Field& graph, std::size_t last_line) {
  if (item.figure == Figure::any) return;
  if (static_cast<Number>(graph.rows) + 1 != graph.number) reject(last_line, item.name + " must be a tree");
  std::vector<std::size_t> degrees(graph.rows + 1);
  for (std::size_t row = 0; row < graph.rows; ++row) {
    ++degrees[edge_of(graph, row).first];
    ++degrees[edge_of(graph, row).second];
  }
  const std::size_t most = *std::max_element(degrees.begin(), degrees.end());
  if (item.figure == Figure::path && most > 2) reject(last_line, item.name + " must be a path");
  if (item.figure == Figure::star && most < graph.rows) reject(last_line, item.name + " must be a star");
}

}  // namespace

void check_graph(const Item& item, const Field& graph, const std::vector<std::size_t>& lines,
                 std::size_t last_line) {
  check_each_edge(item, graph, lines);
  check_figure(item, graph, last_line);
  std::vector<Edge> edges;
  for (std::size_t row = 0; row < graph.rows; ++row)
    edges.push_back(key_of(edge_of(graph, row), item.has(directed)));
  if (const std::size_t row = item.has(no_parallels) ? first_repeated(edges) : graph.rows; row < graph.rows)
    reject(lines[row], item.name + " must not have the same edge twice");
  if (!item.has(connected | acyclic)) return;

  const auto claimed = static_cast<std::size_t>(graph.number);
  const std::size_t vertices = claimed <= 2 * edges.size() ? claimed : pack_vertices(edges);
  Components components(vertices);
  std::size_t joins = 0;
  for (std::size_t row = 0; row < graph.rows; ++row) {
    if (components.join(edges[row]))
      ++joins;
    else if (item.has(acyclic) && !item.has(directed))
      reject(lines[row], item.name + " must have no cycle, but this edge closes one");
  }
  if (item.has(connected) && joins + 1 < claimed)
    reject(last_line,
           item.name + " must be connected, but has " + std::to_string(claimed - joins) + " parts");
  if (item.has(acyclic) && item.has(directed) && has_directed_cycle(edges, vertices))
    reject(last_line, item.name + " must have no cycle");
}

}  // namespace kaktus::described
