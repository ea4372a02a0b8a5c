#include "harness/described/refit.hpp"

#include "harness/described/reader.hpp"
#include "harness/described/symbols.hpp"
#include "harness/described/writer.hpp"

namespace kaktus::described {
namespace {

// A change that makes one size grow by more is no small change.
constexpr std::size_t max_growth = 8;

// Which of the old rows, columns or blocks each new one is.
class Axis {
 public:
  Axis(std::size_t old_size, std::size_t new_size, Cut cut)
      : old_size_(old_size), lost_(old_size - std::min(old_size, new_size)) {
    // A length of 2*n loses two places for each one that n loses.
    start_ = std::min(std::min(cut.at, new_size) * std::max<std::size_t>(lost_ / cut.count, 1), new_size);
  }

  std::size_t source(std::size_t place) const {
    return std::min(place < start_ ? place : place + lost_, old_size_ - 1);
  }

 private:
  std::size_t old_size_;
  std::size_t lost_;
  std::size_t start_;
};

class Refitter {
 public:
  Refitter(const Items& items, const Fields& fields, Cut cut)
      : items_(items), fields_(fields), cut_(cut), known_(items.size()) {}

  bool write_block(std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; index = items_[index].end) {
      const Item& item = items_[index];
      if (item.kind == Kind::rule || item.kind == Kind::sum) continue;
      Field field = fields_[next_++];
      if (!(item.kind == Kind::repeat ? write_repeat(field) : fit(item, field))) return false;
      write_field(item, field, text);
    }
    return true;
  }

  std::string text;

 private:
  std::optional<std::size_t> new_size(const Formula& size, std::size_t old_size) const {
    const Number wanted = evaluate(size, known_);
    if (wanted < 0 || static_cast<std::size_t>(wanted) > old_size + max_growth) return std::nullopt;
    return static_cast<std::size_t>(wanted);
  }

  bool fit(const Item& item, Field& field) {
    const Bounds bounds = evaluate(item.values, known_);
    if (item.kind == Kind::table) return resize(item, field) && fit_cells(item, bounds, field);
    if (item.kind == Kind::graph) {
      for (std::size_t at = 2; item.has(weighted) && at < field.cells.size(); at += 3)
        field.cells[at] = bounds.nearest(field.cells[at]);
      return true;
    }
    known_[field.item] = field.number = bounds.nearest(field.number);
    return bounds.low <= bounds.high;
  }

  bool resize(const Item& item, Field& table) const {
    const std::optional<std::size_t> rows = new_size(item.rows, table.rows);
    const std::optional<std::size_t> columns = new_size(item.columns, table.columns);
    if (!rows || !columns) return false;
    if (*rows == table.rows && *columns == table.columns) return true;
    // A table without rows may claim any number of columns.
    if (table.rows == 0 && *rows > 0 && *columns > max_growth) return false;
    const Axis down(table.rows, *rows, cut_);
    const Axis across(table.columns, *columns, cut_);
    Numbers cells(*rows * *columns);
    for (std::size_t at = 0; at < cells.size() && !table.cells.empty(); ++at)
      cells[at] = table.cells[down.source(at / *columns) * table.columns + across.source(at % *columns)];
    table = {table.item, 0, *rows, *columns, std::move(cells)};
    return true;
  }

  bool fit_cells(const Item& item, Bounds bounds, Field& table) const {
    if (!conform(item, bounds, table.cells)) return false;
    if (!item.counts.empty()) meet_limits(symbol_limits(item, known_, table.cells.size()), 0, table.cells);
    return true;
  }

  bool write_repeat(const Field& repeat) {
    const Item& item = items_[repeat.item];
    const std::optional<std::size_t> blocks = new_size(item.rows, repeat.rows);
    if (!blocks) return false;
    std::vector<std::size_t> starts;
    const auto is_inside = [&](std::size_t index) { return repeat.item < index && index < item.end; };
    std::size_t end = next_;
    for (; end < fields_.size() && is_inside(fields_[end].item); ++end) {
      if (fields_[end].item == fields_[next_].item) starts.push_back(end);
    }
    if (starts.empty()) return *blocks == 0;
    const Axis axis(starts.size(), *blocks, cut_);
    for (std::size_t block = 0; block < *blocks; ++block) {
      next_ = starts[axis.source(block)];
      if (!write_block(repeat.item + 1, item.end)) return false;
    }
    next_ = end;
    return true;
  }

  const Items& items_;
  const Fields& fields_;
  Cut cut_;
  Numbers known_;
  std::size_t next_ = 0;
};

}  // namespace

std::optional<std::string> refit(const Items& items, const Fields& fields, Cut cut) {
  Refitter refitter(items, fields, cut);
  if (!refitter.write_block(0, items.size())) return std::nullopt;
  try {
    check_input(items, refitter.text);
  } catch (const BrokenRule&) {
    return std::nullopt;
  }
  return std::move(refitter.text);
}

}  // namespace kaktus::described
