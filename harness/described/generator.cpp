#include "harness/described/generator.hpp"

#include "harness/described/graphs.hpp"
#include "harness/described/symbols.hpp"
#include "harness/described/writer.hpp"

namespace kaktus::described {
namespace {

// Something that the blocks of a repeat share: a bounded sum, or the room for values.
struct Allowance {
  std::size_t place;  // in the plan
  const Formula* use;
  Wide planned;  // for each block
  Wide* spare;
};

class Generator {
 public:
  Generator(const Model& model, const Style& style, Random& random)
      : items_(model.items()),
        style_(style),
        random_(random),
        planner_(model, style, random),
        plan_(model.least_plan),
        spare_(plan_.size()) {}

  std::string write_all() {
    planner_.choose(items_.size(), plan_);
    spare_.back() = max_generated_values - wide_value(planner_.scope(items_.size()).values, plan_);
    write_block(0, items_.size());
    return std::move(text_);
  }

 private:
  std::size_t size_of(const Formula& size) const { return static_cast<std::size_t>(evaluate(size, plan_)); }

  void write_block(std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; index = items_[index].end) {
      const Kind kind = items_[index].kind;
      if (kind == Kind::repeat) write_repeat(index);
      if (kind == Kind::number) write_field(items_[index], {.number = plan_[index]}, text_);
      if (kind == Kind::table) write_field(items_[index], draw_table(index), text_);
      if (kind == Kind::graph) write_field(items_[index], draw_graph(index), text_);
    }
  }

  Numbers draw_values(std::size_t index, std::size_t count) {
    Palette palette = style_.is_small() ? small_palette(random_) : wide_palette(random_);
    if (style_.pin && style_.pin->item == index)
      palette.spread = style_.pin->is_high ? Spread::highest : Spread::lowest;
    const Item& item = items_[index];
    return draw_numbers(item, evaluate(item.values, plan_), count, palette, style_.shape, random_);
  }

  Field draw_table(std::size_t index) {
    const Item& item = items_[index];
    Field table{.rows = size_of(item.rows), .columns = size_of(item.columns)};
    const std::size_t cells = table.rows * table.columns;
    if (item.symbols.empty())
      table.cells = draw_values(index, cells);
    else
      draw_symbols(symbol_limits(item, plan_, cells), style_.shape, table, random_);
    return table;
  }

  Field draw_graph(std::size_t index) {
    const Item& item = items_[index];
    Field graph{.rows = size_of(item.rows), .columns = item.has(weighted) ? 3U : 2U};
    const std::vector<Edge> edges =
        draw_edges(item, size_of(item.columns), graph.rows, style_.shape, random_);
    const Numbers weights = draw_values(index, item.has(weighted) ? graph.rows : 0);
    for (std::size_t row = 0; row < graph.rows; ++row) {
      for (const std::size_t end : {edges[row].first, edges[row].second})
        graph.cells.push_back(static_cast<Number>(end));
      if (item.has(weighted)) graph.cells.push_back(weights[row]);
    }
    return graph;
  }

  std::vector<Allowance> allowances_of(std::size_t repeat, std::size_t blocks) {
    const Formula& values = planner_.scope(repeat).values;
    std::vector<Allowance> allowances{{items_.size(), &values, wide_value(values, plan_), &spare_.back()}};
    for (std::size_t index = repeat + 1; index < items_[repeat].end; index = items_[index].end) {
      if (items_[index].kind != Kind::sum) continue;
      const auto [planned, limit] = evaluate(items_[index].values, plan_);
      spare_[index] = limit - Wide{planned} * blocks;
      allowances.push_back({index, &items_[index].values.low, planned, &spare_[index]});
    }
    return allowances;
  }

  // Every block may fall back on the plan of the whole, and gets a share of what that leaves spare.
  void write_repeat(std::size_t index) {
    const std::size_t blocks = size_of(items_[index].rows);
    const std::vector<Allowance> allowances = allowances_of(index, blocks);
    const Numbers fallback = plan_;
    const bool is_even = style_.is_largest() && style_.sizes != Sizes::greedy;
    const std::size_t shares = is_even ? 1 : style_.sizes == Sizes::greedy ? blocks : 2;
    for (std::size_t left = blocks; left > 0; --left) {
      plan_ = fallback;
      for (const Allowance& allowance : allowances) {
        const Wide share = *allowance.spare * std::min(shares, left) / left;
        plan_[allowance.place] = static_cast<Number>(allowance.planned + share);
      }
      planner_.choose(index, plan_);
      for (const Allowance& allowance : allowances)
        *allowance.spare -= wide_value(*allowance.use, plan_) - allowance.planned;
      write_block(index + 1, items_[index].end);
    }
  }

  const Items& items_;
  const Style& style_;
  Random& random_;
  Planner planner_;
  Numbers plan_;
  std::vector<Wide> spare_;  // by place in the plan
  std::string text_;
};

}  // namespace

std::string generate(const Model& model, const Style& style, Random& random) {
  return Generator(model, style, random).write_all();
}

}  // namespace kaktus::described
