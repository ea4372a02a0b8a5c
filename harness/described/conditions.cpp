#include "harness/described/conditions.hpp"

namespace kaktus::described {
namespace {

using Needs = std::vector<std::pair<Formula, std::string>>;

Formula larger(const Formula& left, const Formula& right) {
  return combined(Op::max, left, right);
}

// The slack of a condition that lapses when `count` is 0.
Formula unless_none(const Formula& count, const Formula& slack) {
  return larger(constant(0) - count, slack);
}

Needs needs_of_counts(const Item& item, const Formula& cells) {
  Needs needs;
  Formula fewest = constant(0);
  Formula most = constant(0);
  for (const SymbolCount& count : item.counts) {
    const Formula low = larger(count.times.low, constant(0));
    needs.emplace_back(count.times.high - low, "a count in the range of each symbol");
    fewest = fewest + low;
    most = most + count.times.high;
  }
  needs.emplace_back(cells - fewest, "room for its counted symbols");
  if (item.counts.size() == item.symbols.size())
    needs.emplace_back(most - cells, "enough symbols to fill it");
  return needs;
}

Needs needs_of_table(const Item& item) {
  const Formula cells = item.rows * item.columns;
  const Formula steps = item.values.high - item.values.low;
  Needs needs = item.counts.empty() ? Needs() : needs_of_counts(item, cells);
  needs.emplace_back(unless_none(cells, steps), "a value in its range");
  if (item.has(distinct))
    needs.emplace_back(unless_none(cells, steps + constant(1) - cells),
                       "as many distinct values as its length");
  return needs;
}

Needs needs_of_graph(const Item& item) {
  const Formula& edges = item.rows;
  const Formula& vertices = item.columns;
  const Formula tree_edges = vertices - constant(1);
  // Intervals cannot tell that a tree's n-1 equals n-1.
  const auto is_same = [](Term left, Term right) { return left.op == right.op && left.value == right.value; };
  Needs needs{{unless_none(edges, item.values.high - item.values.low), "a weight in its range"}};
  if (std::ranges::equal(edges, tree_edges, is_same)) return needs;
  needs.emplace_back(unless_none(edges, vertices - constant(item.has(no_loops) ? 2 : 1)),
                     "vertices for its edges");
  if (item.has(connected)) needs.emplace_back(edges - tree_edges, "at least n-1 edges to connect n vertices");
  if (item.has(acyclic) && !item.has(directed))
    needs.emplace_back(unless_none(edges, tree_edges - edges), "at most n-1 edges on n vertices");
  if (item.has(no_parallels)) {
    const Formula uses = constant(item.has(directed) && !item.has(acyclic) ? 1 : 2);
    needs.emplace_back(vertices * tree_edges - uses * edges, "no more edges than pairs of vertices");
  }
  return needs;
}

Needs needs_of_rule(const Item& item) {
  const Formula gap = constant(item.has(allows_equal) ? 0 : 1);
  const Formula less = item.values.high - item.values.low - gap;
  const Formula greater = item.values.low - item.values.high - gap;
  if (item.has(allows_less) && item.has(allows_greater)) return {{larger(less, greater), "to hold"}};
  Needs needs;
  if (!item.has(allows_greater)) needs.emplace_back(less, "to hold");
  if (!item.has(allows_less)) needs.emplace_back(greater, "to hold");
  return needs;
}

Needs needs_of(const Item& item, std::size_t index) {
  if (item.kind == Kind::rule) return needs_of_rule(item);
  Needs needs{{item.rows, "a size that is not negative"}, {item.columns, "a size that is not negative"}};
  Needs more;
  if (item.kind == Kind::table) more = needs_of_table(item);
  if (item.kind == Kind::graph) more = needs_of_graph(item);
  if (item.kind == Kind::number || item.kind == Kind::length) {
    more = {{variable(index) - item.values.low, "a value in its range"},
            {item.values.high - variable(index), "a value in its range"}};
  }
  needs.insert(needs.end(), more.begin(), more.end());
  return needs;
}

// Making a graph takes memory for its vertices too.
Formula values_in(const Item& item) {
  if (item.kind == Kind::table) return item.rows * larger(item.columns, constant(1));
  if (item.kind == Kind::graph) return item.rows * constant(item.has(weighted) ? 3 : 2) + item.columns;
  return constant(item.kind == Kind::number ? 1 : 0);
}

class ScopeBuilder {
 public:
  ScopeBuilder(const Description& description, const std::vector<std::vector<Formula>>& caps)
      : items_(description.items), hulls_(description.hulls), caps_(caps), scopes_(items_.size() + 1) {}

  std::vector<Scope> build() {
    add_scope(items_.size(), 0, items_.size());
    return std::move(scopes_);
  }

 private:
  void require(Scope& scope, const Formula& slack, std::size_t item, const std::string& need) const {
    if (span_of(slack, hulls_).low < 0) scope.conditions.push_back({slack, variables_of(slack), item, need});
  }

  // Returns the scope without the limits that are set for each block.
  Scope add_scope(std::size_t owner, std::size_t begin, std::size_t end) {
    Scope scope{.values = constant(0)};
    std::vector<Formula> limits;
    for (std::size_t index = begin; index < end; index = items_[index].end) {
      const Item& item = items_[index];
      if (item.kind == Kind::number || item.kind == Kind::length) scope.variables.push_back(index);
      if (item.kind == Kind::sum) limits.push_back(variable(index) - item.values.low);
      for (const auto& [slack, need] : needs_of(item, index)) require(scope, slack, index, need);
      for (const Formula& cap : caps_[index]) require(scope, cap, index, "");
      scope.values = scope.values + (item.kind == Kind::repeat ? add_repeat(scope, index) : values_in(item));
    }
    limits.push_back(variable(items_.size()) - scope.values);
    scopes_[owner] = scope;
    for (const Formula& slack : limits) scopes_[owner].conditions.push_back({slack, variables_of(slack)});
    return scope;
  }

  Formula add_repeat(Scope& outer, std::size_t index) {
    const Item& repeat = items_[index];
    const Scope block = add_scope(index, index + 1, repeat.end);
    outer.variables.insert(outer.variables.end(), block.variables.begin(), block.variables.end());
    for (const Condition& inner : block.conditions)
      require(outer, unless_none(repeat.rows, inner.slack), inner.item, inner.need);
    for (std::size_t inner = index + 1; inner < repeat.end; inner = items_[inner].end) {
      const Range& sum = items_[inner].values;
      if (items_[inner].kind == Kind::sum)
        require(outer, sum.high - repeat.rows * sum.low, inner, "a greater sum, or fewer or smaller blocks");
    }
    return repeat.rows * larger(block.values, constant(1));
  }

  const Items& items_;
  const Box& hulls_;
  const std::vector<std::vector<Formula>>& caps_;
  std::vector<Scope> scopes_;
};

}  // namespace

std::vector<Scope> scopes_of(const Description& description, const std::vector<std::vector<Formula>>& caps) {
  return ScopeBuilder(description, caps).build();
}

}  // namespace kaktus::described
