#include "harness/described/cuts.hpp"

#include <set>

#include "harness/described/graph_rules.hpp"

namespace kaktus::described {
namespace {

// The places from `begin` to before `end` are gone.
struct Gap {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<std::size_t> heirs;  // of a graph's vertices: the one that each has become, by its old number

  bool holds(std::size_t place) const { return begin <= place && place < end; }

  std::size_t moved(std::size_t place) const {
    if (place < heirs.size()) place = heirs[place];
    return place < begin ? place : std::max(place, end) - (end - begin);
  }
};

Gap gap_in(std::size_t old_size, std::size_t new_size, Cut cut) {
  const std::size_t begin = std::min(cut.at, new_size);
  return {begin, begin + old_size - new_size};
}

template <typename Keeps>
void keep_edges(Field& graph, Keeps keeps) {
  std::size_t kept = 0;
  for (std::size_t row = 0; row < graph.rows; ++row) {
    if (!keeps(row)) continue;
    for (std::size_t column = 0; column < graph.columns; ++column)
      graph.cells[kept * graph.columns + column] = graph.cells[row * graph.columns + column];
    ++kept;
  }
  graph.rows = kept;
  graph.cells.resize(kept * graph.columns);
}

// A connected graph keeps those that it cannot do without.
void drop_edges(const Item& item, const Gap& gap, Field& graph) {
  Components components(item.has(connected) ? static_cast<std::size_t>(graph.number) : 0);
  for (std::size_t row = 0; item.has(connected) && row < graph.rows; ++row) {
    if (!gap.holds(row)) components.join(edge_of(graph, row));
  }
  keep_edges(graph, [&](std::size_t row) {
    return !gap.holds(row) || (item.has(connected) && components.join(edge_of(graph, row)));
  });
}

std::vector<std::size_t> heirs_by_contraction(const Field& graph, const Gap& gap) {
  std::vector<std::size_t> heirs(static_cast<std::size_t>(graph.number));
  Components components(heirs.size());
  for (std::size_t row = 0; row < graph.rows; ++row) {
    const auto [from, to] = edge_of(graph, row);
    if (gap.holds(components.root(from)))
      components.join({from, to});
    else if (gap.holds(components.root(to)))
      components.join({to, from});
  }
  for (std::size_t vertex = 0; vertex < heirs.size(); ++vertex) heirs[vertex] = components.root(vertex);
  return heirs;
}

void drop_vertices(const Item& item, const Gap& gap, Field& graph) {
  std::set<Edge> seen;
  keep_edges(graph, [&](std::size_t row) {
    const auto [from, to] = edge_of(graph, row);
    const auto is_lost = [&](std::size_t end) { return gap.holds(gap.heirs.empty() ? end : gap.heirs[end]); };
    const Edge edge{gap.moved(from), gap.moved(to)};
    if (is_lost(from) || is_lost(to) || (edge.first == edge.second && from != to)) return false;
    graph.cells[row * graph.columns] = static_cast<Number>(edge.first);
    graph.cells[row * graph.columns + 1] = static_cast<Number>(edge.second);
    return !item.has(no_parallels) || seen.insert(key_of(edge, item.has(directed))).second;
  });
}

class Cutter {
 public:
  Cutter(const Model& model, Fields& fields, Cut cut)
      : model_(model), fields_(fields), cut_(cut), known_(model.items().size()), latest_(known_.size()) {}

  bool cut(std::size_t field, Removal removal) {
    for (std::size_t at = 0; at <= field; ++at) note(at);
    const std::size_t size = fields_[field].item;
    if (!change(size, -Wide{cut_.count})) return false;
    gap_ = {cut_.at, cut_.at + cut_.count};
    std::size_t end = field + 1;
    for (; end < fields_.size() && fields_[end].item != size; ++end) {
      note(end);
      const Item& item = model_.items()[fields_[end].item];
      const bool is_counted = mentions(item.rows, size) || mentions(item.columns, size);
      if (item.has(has_edges) && is_counted && !cut_graph(item, removal, fields_[end])) return false;
    }
    const std::vector<bool> indices = indices_into(size);
    for (std::size_t at = field + 1; at < end; ++at) {
      if (indices[fields_[at].item]) renumber(fields_[at]);
    }
    return true;
  }

 private:
  void note(std::size_t field) {
    known_[fields_[field].item] = fields_[field].number;
    latest_[fields_[field].item] = field;
  }

  bool change(std::size_t size, Wide amount) {
    const Wide value = known_[size] + amount;
    const Interval hull = model_.description.hulls[size];
    if (value < hull.low || value > hull.high) return false;
    fields_[latest_[size]].number = known_[size] = static_cast<Number>(value);
    return true;
  }

  bool cut_graph(const Item& item, Removal removal, Field& graph) {
    const Number vertices = evaluate(item.columns, known_);
    const Number edges = evaluate(item.rows, known_);
    if (vertices < 0 || edges < 0) return false;
    if (vertices < graph.number) {
      Gap gap = gap_in(static_cast<std::size_t>(graph.number), static_cast<std::size_t>(vertices), cut_);
      if (removal == Removal::contract && graph.number > max_generated_values) return false;
      if (removal == Removal::contract) gap.heirs = heirs_by_contraction(graph, gap);
      drop_vertices(item, gap, graph);
      gap_ = std::move(gap);
    } else if (static_cast<std::size_t>(edges) < graph.rows) {
      drop_edges(item, gap_in(graph.rows, static_cast<std::size_t>(edges), cut_), graph);
    }
    // The count of edges follows the graph.
    const std::vector<std::size_t> counts = variables_of(item.rows);
    const Wide surplus = Wide{graph.rows} - edges;
    return surplus == 0 ||
           (!counts.empty() && !mentions(item.columns, counts.back()) && change(counts.back(), surplus));
  }

  // The items whose range ends at the size, or at another such item.
  std::vector<bool> indices_into(std::size_t size) const {
    std::vector<bool> indices;
    for (const Item& item : model_.items()) {
      const auto is_end = [&](std::size_t end) { return end == size || indices[end]; };
      indices.push_back(model_.roles[indices.size()] == Role::index && !item.has(has_edges) &&
                        !item.has(distinct) && std::ranges::any_of(variables_of(item.values.high), is_end));
    }
    return indices;
  }

  void renumber(Field& field) const {
    const Number first = model_.description.hulls[field.item].low > 0 ? 1 : 0;
    const auto follow = [&](Number& index) {
      if (index >= first)
        index = static_cast<Number>(gap_.moved(static_cast<std::size_t>(index - first))) + first;
    };
    follow(field.number);
    std::ranges::for_each(field.cells, follow);
  }

  const Model& model_;
  Fields& fields_;
  Cut cut_;
  Numbers known_;
  std::vector<std::size_t> latest_;  // the field of each item
  Gap gap_;
};

}  // namespace

std::optional<std::string> with_cut(const Model& model, Fields fields, std::size_t field, Cut cut,
                                    Removal removal) {
  if (!Cutter(model, fields, cut).cut(field, removal)) return std::nullopt;
  return refit(model.items(), fields, cut);
}

}  // namespace kaktus::described
