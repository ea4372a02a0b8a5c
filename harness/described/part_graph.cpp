// `graph` and `tree`: a line for each edge.

#include <span>

#include "harness/described/generator.hpp"
#include "harness/described/graphs.hpp"
#include "harness/described/reader.hpp"
#include "harness/described/refit.hpp"
#include "harness/described/vocabulary.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

const Range& range_of_weight(const Item& graph, std::size_t column) {
  return column == 2 ? graph.values : graph.clauses[column - 3].values;
}

std::size_t columns_of_edge(const Item& graph) {
  return graph.has(weighted) ? 3 + graph.clauses.size() : 2;
}

void read_graph(Reader& reader, Field& graph) {
  const Item& item = reader.items[graph.item];
  Source& source = reader.source;
  graph.number = static_cast<Number>(reader.size_of(item, item.columns));
  graph.rows = reader.size_of(item, item.rows);
  graph.columns = columns_of_edge(item);
  const Number first = item.has(from_zero) ? 0 : 1;
  const std::string edge = "an edge of " + item.name;
  const std::string vertex = "a vertex of " + item.name;
  const std::string weight = "a weight of " + item.name;
  const Spelling plain;
  reader.lines.clear();
  for (std::size_t row = 0; row < graph.rows; ++row) {
    source.start_part(edge, false);
    for (int end = 0; end < 2; ++end)
      graph.cells.push_back(source.value(vertex, plain, {first, graph.number - 1 + first}) - first);
    for (std::size_t column = 2; column < graph.columns; ++column) {
      graph.cells.push_back(source.value(weight, column == 2 ? item.spelling : plain,
                                         evaluate(range_of_weight(item, column), reader.known)));
    }
    source.end_part(edge);
    reader.lines.push_back(source.line_number());
  }
  check_graph(item, graph, reader.lines, source.line_number());
}

// The validator's text ends here.

void write_graph(const Item& item, const Field& graph, Writer& out) {
  const Number first = item.has(from_zero) ? 0 : 1;
  const Spelling plain;
  for (std::size_t row = 0, at = 0; row < graph.rows; ++row) {
    out.start_part();
    for (std::size_t column = 0; column < graph.columns; ++column, ++at) {
      if (column > 0) out.space();
      out.put(column == 2 ? item.spelling : plain, graph.cells[at] + (column < 2 ? first : 0));
    }
    out.end_part();
  }
}

void draw_graph(Generator& generator, std::size_t index) {
  const Item& item = generator.items[index];
  Field graph{.rows = generator.size_of(item.rows), .columns = columns_of_edge(item)};
  const auto [edges, own_weights] =
      draw_edges(item, generator.size_of(item.columns), graph.rows, generator.style.shape,
                 evaluate(item.values, generator.plan), generator.random);
  std::vector<Numbers> weights{generator.draw_values(index, item, item.has(weighted) ? graph.rows : 0)};
  if (!own_weights.empty() && !item.has(distinct | all_equal)) weights.front() = own_weights;
  for (const Clause& more : item.clauses)
    weights.push_back(generator.draw_values(index, {.values = more.values}, graph.rows));
  for (std::size_t row = 0; row < graph.rows; ++row) {
    for (const std::size_t end : {edges[row].first, edges[row].second})
      graph.cells.push_back(static_cast<Number>(end));
    for (std::size_t column = 2; column < graph.columns; ++column)
      graph.cells.push_back(weights[column - 2][row]);
  }
  write_graph(item, graph, generator.out);
}

bool fit_graph(Refitter& refitter, Field& graph) {
  const Item& item = refitter.items[graph.item];
  for (std::size_t column = 2; column < graph.columns; ++column) {
    const Bounds bounds = evaluate(range_of_weight(item, column), refitter.known);
    for (std::size_t at = column; at < graph.cells.size(); at += graph.columns)
      graph.cells[at] = bounds.nearest(graph.cells[at]);
  }
  for (std::size_t at = 0; item.has(ordered) && at < graph.cells.size(); at += graph.columns) {
    if (graph.cells[at] > graph.cells[at + 1]) std::swap(graph.cells[at], graph.cells[at + 1]);
  }
  write_graph(item, graph, refitter.out);
  return true;
}

constexpr Kind graph_kind{.read = read_graph,
                          .name_of_read = "read_graph",
                          .needs = needs_of_graph,
                          // Making a graph takes memory for its vertices too.
                          .values_in =
                              [](const Item& item) {
                                return item.rows * constant(static_cast<Number>(columns_of_edge(item))) +
                                       item.columns;
                              },
                          .draw = draw_graph,
                          .fit = fit_graph};

Needs needs_of_weights(const Item& item) {
  Needs needs{{unless_none(item.rows, item.values.high - item.values.low), "a weight in its range"}};
  for (const Clause& more : item.clauses)
    needs.emplace_back(unless_none(item.rows, more.values.high - more.values.low), "a weight in its range");
  if (item.has(distinct)) {
    needs.emplace_back(unless_none(item.rows, item.values.high - item.values.low + constant(1) - item.rows),
                       "as many distinct weights as edges");
  }
  return needs;
}

void read_weights(const Notation& notation, const Yaml& part, Item& item) {
  const std::optional<Yaml> weights = part.find("weights");
  if (!weights && item.has(distinct | all_equal)) part.at("is").fail("a rule for weights needs \"weights\"");
  if (!weights) return;
  item.traits |= weighted;
  if (!weights->is_list() || weights->items().empty() || !is_range(weights->items().front()))
    return read_values(notation, *weights, item);
  const std::vector<Yaml> ranges = weights->items();
  read_values(notation, ranges.front(), item);
  for (const Yaml& more : std::span(ranges).subspan(1))
    item.clauses.push_back({.sort = Clause::Sort::weight, .values = notation.range(more)});
}

void add_graph(Notation& notation, const Yaml& part, const Yaml& name, unsigned traits) {
  Item item{.name = notation.new_name(name.text(), name),
            .traits = traits | has_edges,
            .columns = notation.size(part.at("vertices"))};
  if (item.has(ordered) && item.has(directed)) item.traits |= acyclic;
  item.rows = part.find("tree") ? item.columns - constant(1) : notation.size(part.at("edges"));
  read_weights(notation, part, item);
  notation.add(graph_kind, std::move(item), name);
}

void parse_graph(Notation& notation, const Yaml& part) {
  add_graph(notation, part, part.at("graph"),
            traits_of(part, {{"simple", no_loops | no_parallels},
                             {"loopless", no_loops},
                             {"connected", connected},
                             {"directed", directed},
                             {"acyclic", acyclic | no_loops},
                             {"ordered", ordered | no_loops},
                             {"distinct_weights", distinct},
                             {"equal_weights", all_equal}}));
}

void parse_tree(Notation& notation, const Yaml& part) {
  const unsigned said = traits_of(part, {{"ordered", ordered},
                                         {"rooted", rooted | directed},
                                         {"distinct_weights", distinct},
                                         {"equal_weights", all_equal}});
  add_graph(notation, part, part.at("tree"), said | connected | acyclic | no_loops);
}

}  // namespace

Needs needs_of_graph(const Items& items, std::size_t index) {
  const Item& item = items[index];
  const Formula& edges = item.rows;
  const Formula& vertices = item.columns;
  const Formula tree_edges = vertices - constant(1);
  // Intervals cannot tell that a tree's n-1 equals n-1.
  const auto is_same = [](Term left, Term right) { return left.op == right.op && left.value == right.value; };
  Needs needs = needs_of_weights(item);
  if (std::ranges::equal(edges, tree_edges, is_same)) return needs;
  needs.emplace_back(unless_none(edges, vertices - constant(item.has(no_loops) ? 2 : 1)),
                     "vertices for its edges");
  if (item.has(connected)) needs.emplace_back(edges - tree_edges, "at least n-1 edges to connect n vertices");
  if (item.figure != Figure::any || (item.has(acyclic) && !item.has(directed)))
    needs.emplace_back(unless_none(edges, tree_edges - edges), "at most n-1 edges on n vertices");
  if (item.has(no_parallels)) {
    const Formula uses = constant(item.has(directed) && !item.has(acyclic) ? 1 : 2);
    needs.emplace_back(vertices * tree_edges - uses * edges, "no more edges than pairs of vertices");
  }
  return needs;
}

std::vector<Part> graph_parts() {
  return {{"tree", {"vertices", "weights", "is", "first"}, parse_tree},
          {"graph", {"vertices", "edges", "weights", "is", "first"}, parse_graph}};
}

}  // namespace kaktus::described
