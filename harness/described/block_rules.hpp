#pragma once

#include <set>

#include "harness/described/schema.hpp"

namespace kaktus::described {

// False if the repeat has no counter.
inline bool set_counter(const Items& items, std::size_t repeat, std::size_t block, Numbers& known) {
  const std::size_t counter = repeat + 1;
  if (counter == items[repeat].end || !items[counter].has(is_counter)) return false;
  known[counter] = evaluate(items[counter].values.low, known) + static_cast<Number>(block);
  return true;
}

// Holds the blocks of one repeat to its clauses, as they come.
class BlockRules {
 public:
  explicit BlockRules(const Item& repeat) : clauses_(repeat.clauses), states_(clauses_.size()) {}

  // The clause that this block breaks. Or null, and then the block counts.
  const Clause* admit(const Numbers& known, const std::vector<Numbers>& keys, bool minds_order);
  // One that asks for some block, which has not come.
  const Clause* unmet() const;

 private:
  struct State {
    std::set<Numbers> seen;
    Number last = INT64_MIN;
    bool is_met = false;
  };

  const std::vector<Clause>& clauses_;
  std::vector<State> states_;
};

}  // namespace kaktus::described
