#include "harness/described/graph_traps.hpp"

#include <array>

namespace kaktus::described {
namespace {

class TrapBuilder {
 public:
  TrapBuilder(std::size_t vertices, std::size_t edges, Bounds weights)
      : vertices_(vertices), spare_(edges + 1 - vertices), weights_(weights) {}

  // Each layer doubles the number of shortest paths.
  void add_ladder(Number weight) {
    for (std::size_t from = 0; from + 3 < vertices_ && spare_ > 0; from += 3, --spare_) {
      for (const std::size_t middle : {from + 1, from + 2}) {
        add(from, middle, weight);
        add(middle, from + 3, weight);
      }
    }
  }

  // Bellman-Ford with a queue takes each shortcut first, and then corrects all that lies behind it.
  void add_shortcuts() {
    for (std::size_t vertex = 1; vertex < vertices_ && vertex <= spare_ + 1; ++vertex) {
      add(vertex - 1, vertex, light());
      if (vertex > 1) add(0, vertex, (Wide{light()} + 1) * vertex);
    }
  }

  // The same for a queue that puts short distances first: a long, narrow lattice with light rungs.
  void add_lattice(Random& random) {
    const std::size_t width = random.pick(std::array<std::size_t, 2>{6, 10});
    for (std::size_t vertex = 1; vertex < vertices_ && spare_ > 0; ++vertex) {
      if (vertex % width > 0) add(vertex - 1, vertex, light());
      if (vertex >= width) add(vertex - width, vertex, uniform_in(random, {light(), weights_.high}));
      if (vertex % width > 0 && vertex >= width) --spare_;
    }
  }

  // Each spoke shortens the way to the hub, so Dijkstra's stale entries each scan all the hub's edges again.
  void add_hub() {
    const std::size_t spokes = std::min(vertices_ / 2, spare_ + 1);
    if (spokes + 2 > vertices_) return;
    for (std::size_t spoke = 1; spoke <= spokes; ++spoke) {
      add(0, spoke, Wide{light()} + spoke);
      add(spoke, spokes + 1, Wide{light()} + 2 * (spokes - spoke));
    }
    for (std::size_t leaf = spokes + 2; leaf < vertices_; ++leaf) add(spokes + 1, leaf, weights_.high);
  }

  Trap with_tail() {
    while (last_ + 1 < vertices_) trap_.edges.emplace_back(last_, last_ + 1), ++last_;
    return std::move(trap_);
  }

 private:
  Number light() const { return weights_.nearest(1); }

  void add(std::size_t from, std::size_t to, Wide weight) {
    trap_.edges.emplace_back(from, to);
    trap_.weights.push_back(static_cast<Number>(std::min<Wide>(weight, weights_.high)));
    last_ = std::max(last_, to);
  }

  std::size_t vertices_;
  std::size_t spare_;  // edges beyond those of a tree
  Bounds weights_;
  Trap trap_;
  std::size_t last_ = 0;
};

}  // namespace

Trap trap_of(Shape shape, std::size_t vertices, std::size_t edges, Bounds weights, Random& random) {
  TrapBuilder builder(vertices, edges, weights);
  if (shape == Shape::ladder) builder.add_ladder(random.percent(50) ? weights.high : weights.nearest(1));
  if (shape == Shape::shortcuts) builder.add_shortcuts();
  if (shape == Shape::lattice) builder.add_lattice(random);
  if (shape == Shape::hub) builder.add_hub();
  return builder.with_tail();
}

}  // namespace kaktus::described
