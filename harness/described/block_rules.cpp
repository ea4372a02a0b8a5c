#include "harness/described/block_rules.hpp"

namespace kaktus::described {
namespace {

Numbers key_of_block(const Clause& clause, const Numbers& known, const std::vector<Numbers>& keys) {
  Numbers key;
  for (const Number member : clause.members) {
    const auto index = static_cast<std::size_t>(member);
    key.insert(key.end(), {known[index], static_cast<Number>(keys[index].size())});
    key.insert(key.end(), keys[index].begin(), keys[index].end());
  }
  return key;
}

}  // namespace

const Clause* BlockRules::admit(const Numbers& known, const std::vector<Numbers>& keys, bool minds_order) {
  for (std::size_t at = 0; at < clauses_.size(); ++at) {
    const Clause& clause = clauses_[at];
    if (clause.sort == Clause::Sort::differ && states_[at].seen.count(key_of_block(clause, known, keys)) > 0)
      return &clause;
    if (clause.sort == Clause::Sort::rise && minds_order &&
        evaluate(clause.formula, known) < states_[at].last)
      return &clause;
  }
  for (std::size_t at = 0; at < clauses_.size(); ++at) {
    const Clause& clause = clauses_[at];
    if (clause.sort == Clause::Sort::differ) states_[at].seen.insert(key_of_block(clause, known, keys));
    if (clause.sort == Clause::Sort::rise) states_[at].last = evaluate(clause.formula, known);
    if (clause.sort == Clause::Sort::some && evaluate(clause.formula, known) != 0) states_[at].is_met = true;
  }
  return nullptr;
}

const Clause* BlockRules::unmet() const {
  for (std::size_t at = 0; at < clauses_.size(); ++at) {
    if (clauses_[at].sort == Clause::Sort::some && !states_[at].is_met) return &clauses_[at];
  }
  return nullptr;
}

}  // namespace kaktus::described
