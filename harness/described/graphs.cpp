#include "harness/described/graphs.hpp"

#include <array>
#include <unordered_set>

namespace kaktus::described {
namespace {

enum class Tree { bushy, deep, path, star, binary, broom, caterpillar };

std::size_t parent_in(Tree tree, std::size_t vertex, std::size_t vertices, Random& random) {
  if (tree == Tree::bushy) return random.below(vertex);
  if (tree == Tree::deep) return vertex - 1 - random.below(std::min<std::size_t>(vertex, 3));
  if (tree == Tree::path) return vertex - 1;
  if (tree == Tree::binary) return (vertex - 1) / 2;
  if (tree == Tree::caterpillar) return (vertex - 1) / 2 * 2;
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

  void add(const std::vector<Edge>& edges) { edges_ = edges; }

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

bool is_forest(const Item& item) {
  return item.has(acyclic) && !item.has(directed);
}

Trap shuffled(const Trap& trap, Number other_weight, Random& random) {
  std::vector<std::size_t> order(trap.edges.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  random.shuffle(order);
  Trap mixed;
  for (const std::size_t at : order) {
    mixed.edges.push_back(trap.edges[at]);
    mixed.weights.push_back(at < trap.weights.size() ? trap.weights[at] : other_weight);
  }
  return mixed;
}

std::vector<Edge> plain_tree(GraphBuilder& builder, const Item& item, Shape shape, Random& random) {
  using enum Tree;
  builder.add_tree(shape == Shape::caterpillar ? caterpillar
                   : shape == Shape::broom     ? broom
                   : shape == Shape::binary    ? binary
                                               : path,
                   false);
  builder.add_the_rest();
  std::vector<Edge> edges = builder.finish(false);
  if (shape == Shape::path_backwards) std::ranges::reverse(edges);
  if (shape == Shape::path_shuffled) random.shuffle(edges);
  if (!item.has(directed | ordered) && random.percent(50)) {
    for (Edge& edge : edges) std::swap(edge.first, edge.second);
  }
  return edges;
}

Shape shape_within(Figure figure, Shape shape) {
  const bool is_path = shape >= Shape::path_forwards && shape <= Shape::path_shuffled;
  return figure == Figure::star ? Shape::star : figure == Figure::path && !is_path ? Shape::path : shape;
}

}  // namespace

Trap draw_edges(const Item& item, std::size_t vertices, std::size_t edges, Shape shape, Bounds weights,
                Random& random) {
  using enum Tree;
  GraphBuilder builder(item, vertices, edges, random);
  shape = shape_within(item.figure, shape);
  if (is_plain_tree(shape)) return {plain_tree(builder, item, shape, random)};
  if (is_trap(shape) && edges >= vertices && vertices > 1) {
    Trap trap = trap_of(shape, vertices, edges, weights, random);
    builder.add(trap.edges);
    builder.add_the_rest();
    trap.edges = builder.finish(false);
    return shuffled(trap, weights.high, random);
  }
  if (shape == Shape::path || shape == Shape::star) {
    builder.add_tree(shape == Shape::path ? path : star, false);
  } else if (item.has(connected) || is_forest(item) || random.percent(50)) {
    const Tree tree = random.pick(std::array{bushy, bushy, bushy, deep, deep, path, star, binary, broom});
    builder.add_tree(tree, random.percent(50));
  }
  builder.add_the_rest();
  return {builder.finish(random.percent(shape == Shape::any ? 80 : 50))};
}

}  // namespace kaktus::described
