// `require`: a condition on earlier numbers. It is the item's `values.low`.

#include "harness/described/notation.hpp"
#include "harness/described/reader.hpp"

namespace kaktus::described {
namespace {

// The validator's text starts here.

void read_rule(Reader& reader, Field& field) {
  const Item& item = reader.items[field.item];
  const Formula& condition = item.values.low;
  if (evaluate(condition, reader.known) != 0) return;
  const auto is_plain = [&](const Term& term) {
    return term.op != Op::variable || reader.items[static_cast<std::size_t>(term.value)].spelling.is_plain();
  };
  if (!is_comparison(condition.front().op) || !std::all_of(condition.begin(), condition.end(), is_plain))
    reader.source.fail(item.name + " must hold");
  const Term* next = condition.data() + 1;
  const Number left = evaluate(next, reader.known);
  reader.source.fail(item.name + " must hold, but its sides are " + std::to_string(left) + " and " +
                     std::to_string(evaluate(next, reader.known)));
}

// The validator's text ends here.

// A difference tells a search more than true or false does.
void add_needs(const Formula& condition, Needs& needs) {
  const Op op = condition.front().op;
  if (op != Op::min && !is_comparison(op)) {
    needs.emplace_back(condition - constant(1), "to hold");
    return;
  }
  const auto [left, right] = operands_of(condition);
  if (op == Op::min) {
    add_needs(left, needs);
    return add_needs(right, needs);
  }
  const Formula gap = constant(compared(op, 0, 0) ? 0 : 1);
  const Formula less = right - left - gap;
  const Formula greater = left - right - gap;
  if (op == Op::differs) needs.emplace_back(larger(less, greater), "to hold");
  if (!compared(op, 1, 0)) needs.emplace_back(less, "to hold");
  if (!compared(op, 0, 1)) needs.emplace_back(greater, "to hold");
}

Needs needs_of_rule(const Items& items, std::size_t index) {
  Needs needs;
  add_needs(items[index].values.low, needs);
  return needs;
}

constexpr Kind rule_kind{.read = read_rule, .name_of_read = "read_rule", .needs = needs_of_rule};

void parse_rule(Notation& notation, const Yaml& part) {
  const Yaml rule = part.at("require");
  notation.add(rule_kind, {.name = rule.text(), .values = {notation.condition(rule), constant(1)}}, rule);
}

}  // namespace

std::vector<Part> require_parts() {
  return {{"require", {}, parse_rule}};
}

}  // namespace kaktus::described
