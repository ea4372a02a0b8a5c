#include "harness/described/conditions.hpp"

namespace kaktus::described {
namespace {

Needs needs_of(const Items& items, std::size_t index) {
  const Item& item = items[index];
  Needs needs{{item.rows, "a size that is not negative"}, {item.columns, "a size that is not negative"}};
  if (item.kind->needs != nullptr)
    std::ranges::move(item.kind->needs(items, index), std::back_inserter(needs));
  return needs;
}

Formula values_in(const Item& item) {
  return item.kind->values_in != nullptr ? item.kind->values_in(item) : constant(0);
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
      if (item.has(is_planned)) scope.variables.push_back(index);
      if (item.has(is_sum)) limits.push_back(variable(index) - item.values.low);
      for (const auto& [slack, need] : needs_of(items_, index)) require(scope, slack, index, need);
      for (const Formula& cap : caps_[index]) require(scope, cap, index, "");
      scope.values = scope.values + (item.has(has_blocks) ? add_repeat(scope, index) : values_in(item));
    }
    limits.push_back(variable(items_.size()) - scope.values);
    scopes_[owner] = scope;
    // A block is told its number.
    if (begin < end && items_[begin].has(is_counter)) std::erase(scopes_[owner].variables, begin);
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
      if (items_[inner].has(is_sum))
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
