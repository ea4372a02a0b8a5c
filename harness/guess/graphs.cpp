#include "harness/guess/graphs.hpp"

#include <span>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/guess/traits.hpp"
#include "harness/guess/values.hpp"

namespace kaktus::guess {
namespace {

using described::acyclic;
using described::connected;
using described::directed;
using described::Field;
using described::Fields;
using described::no_loops;
using described::no_parallels;
using described::ordered;
using described::rooted;

constexpr std::size_t max_weights = 3;
constexpr std::size_t least_edges = 3;

Fields graphs_of(const std::vector<Column>& columns, const std::vector<Row>& runs, const Known& vertices,
                 Number first) {
  std::map<std::size_t, Field> by_run;
  for (const Row& run : runs) by_run[run.run] = {.number = vertices.in(run), .columns = 2};
  for (std::size_t at = 0; at < columns[0].seen.size(); ++at) {
    Field& graph = by_run[columns[0].seen[at].row->run];
    for (const Column& end : std::span(columns).first(2))
      graph.cells.push_back(whole_number(end.seen[at].word).value() - first);
    ++graph.rows;
  }
  Fields graphs;
  for (auto& [run, graph] : by_run) graphs.push_back(std::move(graph));
  return graphs;
}

// Other pairs of small numbers, such as the ends of a query or a cell's place, seldom use nearly all of them.
bool uses_its_vertices(const Field& graph) {
  const std::set<Number> used(graph.cells.begin(), graph.cells.end());
  return graph.rows > 0 && *used.rbegin() + 1 == graph.number && 4 * std::ssize(used) >= 3 * graph.number;
}

std::vector<std::string> words_for_graphs(const Fields& graphs) {
  std::vector<std::string> words;
  const bool is_ordered = graphs_keep(graphs, ordered);
  const bool is_forest = graphs_keep(graphs, acyclic);
  const bool is_dag = !is_ordered && !is_forest && graphs_keep(graphs, directed | acyclic);
  const bool is_simple = graphs_keep(graphs, no_parallels);
  const bool is_simple_one_way = !is_simple && graphs_keep(graphs, directed | no_parallels);
  if (is_simple || is_simple_one_way)
    words.emplace_back("simple");
  else if (!is_ordered)
    words.emplace_back("loopless");
  if (graphs_keep(graphs, connected)) words.emplace_back("connected");
  if (is_dag || is_simple_one_way) words.emplace_back("directed");
  // With a count of edges of its own, a graph in one piece is a tree only by chance.
  if (is_dag || (is_forest && !graphs_keep(graphs, connected) && graphs.size() > 1))
    words.emplace_back("acyclic");
  if (is_ordered) words.emplace_back("ordered");
  return words;
}

std::vector<std::string> words_for_trees(const Fields& trees) {
  std::vector<std::string> words;
  if (graphs_keep(trees, rooted)) words.emplace_back("rooted");
  if (graphs_keep(trees, ordered)) words.emplace_back("ordered");
  return words;
}

std::string weights_of(Page& page, std::span<const Column> columns, std::vector<std::string>& words) {
  std::vector<std::string> ranges;
  for (Column column : columns) {
    column.is_weight = true;
    Known own{"weight"};
    ranges.push_back(values_of(page, column, sort_of(page, column), own));
  }
  const auto is_distinct = [](const auto& run) {
    return std::set(run.second.begin(), run.second.end()).size() == run.second.size();
  };
  if (!columns.empty() && page.is_telling(columns[0].seen.size(), 6) &&
      std::ranges::all_of(columns[0].by_run(), is_distinct))
    words.emplace_back("distinct_weights");
  return listed_under("weights", ranges);
}

}  // namespace

std::optional<std::string> graph_part(Page& page, const std::vector<Column>& columns,
                                      const std::vector<Row>& runs, const Size& count) {
  const auto has_numbers = [&](const Column& column) { return sort_of(page, column) == Sort::number; };
  if (columns.size() < 2 || columns.size() > 2 + max_weights || !std::ranges::all_of(columns, has_numbers))
    return std::nullopt;
  const Number first = columns[0].words().contains("0") || columns[1].words().contains("0") ? 0 : 1;
  // The count of the lines is the least likely to count the vertices too.
  std::vector<Known> candidates = page.known;
  std::ranges::stable_partition(
      candidates, [&](const Known& one) { return count.uses(one.slot) == (count.offset == -1); });
  for (const Known& vertices : candidates) {
    const Fields graphs = graphs_of(columns, runs, vertices, first);
    if (!graphs_keep(graphs, no_loops)) continue;
    const bool is_tree =
        count.uses(vertices.slot) && count.offset == -1 && graphs_keep(graphs, connected | acyclic);
    if (!is_tree && (columns[0].seen.size() < least_edges || std::ranges::none_of(graphs, uses_its_vertices)))
      continue;
    page.sizes.insert(vertices.slot);
    page.counts_of_vertices.insert(vertices.slot);
    std::vector<std::string> words = is_tree ? words_for_trees(graphs) : words_for_graphs(graphs);
    const std::string weights = weights_of(page, std::span(columns).subspan(2), words);
    return fmt::format("{{{}: {}, vertices: {}{}{}{}{}}}", is_tree ? "tree" : "graph", page.new_name("gh"),
                       vertices.name, is_tree ? "" : ", edges: " + page.text_of(count),
                       first == 0 ? ", first: 0" : "", weights, listed_under("is", words));
  }
  return std::nullopt;
}

}  // namespace kaktus::guess
