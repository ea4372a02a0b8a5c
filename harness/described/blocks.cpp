#include "harness/described/blocks.hpp"

#include <utility>

#include "harness/described/block_rules.hpp"

namespace kaktus::described {
namespace {

constexpr std::size_t max_work = 20'000'000;

// Something that the blocks of a repeat share: a bounded sum, or the room for values.
struct Allowance {
  std::size_t place;  // in the plan
  const Formula* use;
  Wide planned;  // for each block
};

// Every block may fall back on the plan of the whole, and gets a share of what that leaves spare.
class Blocks {
 public:
  Blocks(Generator& generator, std::size_t index)
      : generator_(generator),
        plan_(generator.plan),
        index_(index),
        repeat_(generator.items[index]),
        count_(generator.size_of(repeat_.rows)),
        allowances_(allowances()),
        fallback_(generator.plan),
        retries_left_(200 + 20 * count_) {
    generator.planner.lay_patterns(index, count_, plan_);
  }

  bool copies_blocks() const {
    return generator_.style.copies_blocks && may_have_equal_blocks(generator_.items, index_);
  }

  void draw_as_they_come() {
    for (std::size_t block = 0; block < count_; ++block) {
      plan_block(block, {});
      draw_block();
    }
  }

  void draw_by_the_rules() {
    BlockRules rules(repeat_);
    const auto rise = std::ranges::find(repeat_.clauses, Clause::Sort::rise, &Clause::sort);
    const std::size_t first_to_be_asked = generator_.random.below(std::max<std::size_t>(count_, 1));
    std::vector<std::pair<Number, std::string>> blocks;
    for (std::size_t block = 0; block < count_; ++block) {
      const Clause* unmet = block >= first_to_be_asked ? rules.unmet() : nullptr;
      if (copies_blocks() && !blocks.empty() && generator_.random.percent(60)) {
        blocks.push_back(generator_.random.pick(blocks));
        continue;
      }
      std::string text = admitted_block(block, rules, unmet != nullptr ? &unmet->formula : nullptr);
      blocks.emplace_back(rise != repeat_.clauses.end() ? evaluate(rise->formula, plan_) : 0,
                          std::move(text));
    }
    std::ranges::stable_sort(blocks, {}, &std::pair<Number, std::string>::first);
    for (const auto& [key, text] : blocks) generator_.out.put_block(text);
  }

 private:
  std::vector<Allowance> allowances() {
    const Items& items = generator_.items;
    const Formula& values = generator_.planner.scope(index_).values;
    std::vector<Allowance> all{{items.size(), &values, wide_value(values, plan_)}};
    for (std::size_t inner = index_ + 1; inner < repeat_.end; inner = items[inner].end) {
      if (!items[inner].has(is_sum)) continue;
      const auto [planned, limit] = evaluate(items[inner].values, plan_);
      generator_.spare[inner] = limit - Wide{planned} * count_;
      all.push_back({inner, &items[inner].values.low, planned});
    }
    return all;
  }

  void plan_block(std::size_t block, Demands demands) {
    const Style& style = generator_.style;
    const bool is_even = style.is_largest() && style.sizes != Sizes::greedy;
    const std::size_t shares = is_even ? 1 : style.sizes == Sizes::greedy ? count_ : 2;
    const std::size_t left = count_ - block;
    plan_ = fallback_;
    for (const Allowance& allowance : allowances_) {
      const Wide share = generator_.spare[allowance.place] * std::min(shares, left) / left;
      plan_[allowance.place] = static_cast<Number>(allowance.planned + share);
    }
    const bool is_counted = set_counter(generator_.items, index_, block, plan_);
    demands.block = block;
    generator_.planner.choose(index_, plan_, demands);
    // The plan of the whole is that of the first block, and need not suit a later one.
    if (is_counted && !generator_.planner.meets(index_, plan_)) throw DeadEnd();
  }

  void draw_block() {
    for (const Allowance& allowance : allowances_)
      generator_.spare[allowance.place] -= wide_value(*allowance.use, plan_) - allowance.planned;
    generator_.draw_block(index_ + 1, repeat_.end);
  }

  bool starts_as_the_sentinel(std::string_view block) const {
    const std::size_t end =
        generator_.out.is_joining() ? block.find(' ', repeat_.text.size()) : block.find('\n');
    return repeat_.has(has_text) && block.substr(0, end) == repeat_.text;
  }

  std::string admitted_block(std::size_t block, BlockRules& rules, const Formula* also) {
    const std::vector<Wide> spare = generator_.spare;
    for (std::size_t tries = 0; tries < 60 + 8 * count_ && retries_left_-- > 0; ++tries) {
      if (generator_.planner.work > max_work) throw TooMuchWork();
      generator_.spare = spare;
      plan_block(block, {.refusals = tries, .also = also});
      Writer whole = std::exchange(generator_.out, generator_.out.for_block());
      draw_block();
      std::string text = std::exchange(generator_.out, std::move(whole)).text;
      if (!starts_as_the_sentinel(text) && rules.admit(plan_, generator_.keys, false) == nullptr) return text;
      generator_.planner.work += text.size();
    }
    throw DeadEnd();
  }

  Generator& generator_;
  Numbers& plan_;
  std::size_t index_;
  const Item& repeat_;
  std::size_t count_;
  std::vector<Allowance> allowances_;
  Numbers fallback_;
  std::size_t retries_left_;
};

}  // namespace

bool may_have_equal_blocks(const Items& items, std::size_t index) {
  const Item& item = items[index];
  return item.has(has_blocks) && !item.has(is_form) && !items[index + 1].has(is_counter) &&
         std::ranges::count(item.clauses, Clause::Sort::differ, &Clause::sort) == 0;
}

void draw_blocks(Generator& generator, std::size_t repeat) {
  const Item& item = generator.items[repeat];
  if (item.has(is_form) && generator.size_of(item.rows) == 0) return;
  Blocks blocks(generator, repeat);
  if (item.clauses.empty() && !item.has(has_text) && !blocks.copies_blocks())
    return blocks.draw_as_they_come();
  blocks.draw_by_the_rules();
  if (item.has(has_text)) generator.out.put_literal(item.text);
}

}  // namespace kaktus::described
