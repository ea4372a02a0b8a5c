#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "harness/described/schema.hpp"

namespace kaktus::described {

using Edge = std::pair<std::size_t, std::size_t>;

inline Edge edge_of(const Field& graph, std::size_t row) {
  return {static_cast<std::size_t>(graph.cells[row * graph.columns]),
          static_cast<std::size_t>(graph.cells[row * graph.columns + 1])};
}

// Equal for parallel edges.
inline Edge key_of(Edge edge, bool is_directed) {
  return is_directed || edge.first < edge.second ? edge : Edge(edge.second, edge.first);
}

class Components {
 public:
  explicit Components(std::size_t count) : parent_(count) {
    std::iota(parent_.begin(), parent_.end(), std::size_t{0});
  }

  std::size_t root(std::size_t vertex) {
    while (parent_[vertex] != vertex) vertex = parent_[vertex] = parent_[parent_[vertex]];
    return vertex;
  }

  // The second end's root stays a root. False if the ends were joined already.
  bool join(Edge edge) {
    const std::size_t from = root(edge.first);
    const std::size_t to = root(edge.second);
    parent_[from] = to;
    return from != to;
  }

 private:
  std::vector<std::size_t> parent_;
};

// The first row whose key an earlier row has, or the number of rows.
template <typename Key>
std::size_t first_repeated(const std::vector<Key>& keys) {
  std::vector<std::pair<Key, std::size_t>> order;
  order.reserve(keys.size());
  for (const Key& key : keys) order.emplace_back(key, order.size());
  std::sort(order.begin(), order.end());
  std::size_t first = keys.size();
  for (std::size_t at = 1; at < order.size(); ++at) {
    if (order[at].first == order[at - 1].first) first = std::min(first, order[at].second);
  }
  return first;
}

// Throws BrokenRule. `lines` has the line of each edge; a fault of the whole is given to `last_line`.
void check_graph(const Item& item, const Field& graph, const std::vector<std::size_t>& lines,
                 std::size_t last_line);

}  // namespace kaktus::described
