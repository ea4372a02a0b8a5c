#include "harness/described/graphs.hpp"

#include <array>
#include <unordered_set>

namespace kaktus::described {
namespace {

enum class Tree { bushy, deep, path, star, binary, broom };

std::size_t parent_in(Tree tree, std::size_t vertex, std::size_t vertices, Random& random) {
  if (tree == Tree::bushy) return random.below(vertex);
  if (tree == Tree::deep) return vertex - 1 - random.below(std::min<std::size_t>(vertex, 3));
  if (tree == Tree::path) return vertex - 1;
  if (tree == Tree::binary) return (vertex - 1) / 2;
  return tree == Tree::star ? 0 : std::min(vertex - 1, vertices / 2);
}

// An acyclic graph's edges lead from lower vertices to higher ones, until the vertices are renamed.
class GraphBuilder {
 public:
  GraphBuilder(const Item& item, std::size_t vertices, std::size_t wanted, Random& random)
      : item_(item), vertices_(vertices), wanted_(wanted), random_(random) {}

  void add_tree(Tree tree, bool may_turn) {
    for (std::size_t vertex = 1; vertex < vertices_; ++vertex)
      edges_.emplace_back(parent_in(tree, vertex, vertices_, random_), vertex);
    if (may_turn && edges_.size() > wanted_) random_.shuffle(edges_);
    edges_.resize(std::min(edges_.size(), wanted_));
    if (may_turn && has_both_ways()) turn_some();
  }

  void add_the_rest() {
    if (edges_.size() == wanted_) return;
    if (item_.has(no_parallels)) {
      for (const Edge& edge : edges_) take(edge);
      // Past half of all pairs, guessing would hit too many that are taken.
      if (2 * wanted_ > vertices_ * (vertices_ - 1) / (has_both_ways() ? 1 : 2)) return add_from_all_pairs();
    }
    const bool may_loop = !item_.has(no_loops) && (vertices_ == 1 || random_.percent(50));
    while (edges_.size() < wanted_) {
      const std::size_t from = random_.below(vertices_);
      const Edge edge = key_of({from, random_.below(vertices_)}, has_both_ways());
      if (edge.first == edge.second && !may_loop) continue;
      if (!item_.has(no_parallels) || take(edge)) edges_.push_back(edge);
    }
  }

  std::vector<Edge> finish(bool is_disguised) {
    if (is_disguised) disguise();
    for (Edge& edge : edges_) edge = key_of(edge, !item_.has(ordered));
    return std::move(edges_);
  }

 private:
  void disguise() {
    std::vector<std::size_t> names(vertices_);
    std::iota(names.begin(), names.end(), std::size_t{0});
    if (!item_.has(ordered) || !item_.has(directed)) random_.shuffle(names);
    for (Edge& edge : edges_) edge = {names[edge.first], names[edge.second]};
    random_.shuffle(edges_);
    if (!item_.has(directed)) turn_some();
  }

  bool has_both_ways() const { return item_.has(directed) && !item_.has(acyclic); }
  bool take(Edge edge) { return taken_.insert(edge.first * vertices_ + edge.second).second; }

  void turn_some() {
    for (Edge& edge : edges_) {
      if (random_.percent(50)) std::swap(edge.first, edge.second);
    }
  }

  void add_from_all_pairs() {
    std::vector<Edge> free;
    for (std::size_t from = 0; from < vertices_; ++from) {
      for (std::size_t to = has_both_ways() ? 0 : from; to < vertices_; ++to) {
        if (from != to && !taken_.contains(from * vertices_ + to)) free.emplace_back(from, to);
      }
    }
    random_.shuffle(free);
    free.resize(wanted_ - edges_.size());
    edges_.insert(edges_.end(), free.begin(), free.end());
  }

  const Item& item_;
  std::size_t vertices_;
  std::size_t wanted_;
  Random& random_;
  std::vector<Edge> edges_;
  std::unordered_set<std::size_t> taken_;
};

}  // namespace

std::vector<Edge> draw_edges(const Item& item, std::size_t vertices, std::size_t edges, Shape shape,
                             Random& random) {
  using enum Tree;
  GraphBuilder builder(item, vertices, edges, random);
  const bool needs_tree = item.has(connected) || (item.has(acyclic) && !item.has(directed));
  if (shape == Shape::path || shape == Shape::star) {
    builder.add_tree(shape == Shape::path ? path : star, false);
  } else if (needs_tree || random.percent(50)) {
    const Tree tree = random.pick(std::array{bushy, bushy, bushy, deep, deep, path, star, binary, broom});
    builder.add_tree(tree, random.percent(50));
  }
  builder.add_the_rest();
  return builder.finish(random.percent(shape == Shape::any ? 80 : 50));
}

}  // namespace kaktus::described
