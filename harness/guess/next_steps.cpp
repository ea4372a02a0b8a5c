#include "harness/guess/next_steps.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace kaktus::guess {
namespace {

using By = Size::By;
using Is = Step::Is;

constexpr std::size_t max_depth = 3;
constexpr std::size_t max_heads_before_a_list = 4;
constexpr std::size_t least_fixed_list = 5;
constexpr std::size_t least_fixed_repeat = 2;

// What is common in statements is cheap.
constexpr Cost cost_of_blank = 30;
constexpr Cost cost_of_size = 75;
constexpr Cost cost_of_using_again = 70;
constexpr Cost cost_of_one_less = 45;
constexpr Cost cost_of_a_formula = 130;
constexpr Cost cost_of_a_rare_formula = 190;
constexpr Cost cost_of_fixed_size = 285;
constexpr Cost cost_of_fixed_list = 300;
constexpr Cost cost_of_open_size = 260;
constexpr Cost cost_of_reading_to_the_end = 330;
constexpr Cost cost_of_usual_sentinel = 120;

struct PricedSize {
  Size size;
  Cost cost = 0;
};

bool is_usual_sentinel(const Line& line) {
  const auto is_all = [&](std::string_view word) {
    return std::ranges::count(line, word) == std::ssize(line);
  };
  return !line.empty() &&
         std::ranges::any_of(std::array{"0", "-1", "0.0", "#", ".", "*", "END", "end"}, is_all);
}

class Proposer {
 public:
  Proposer(const Structure& structure, const Lines& lines, Place place)
      : structure_(structure), lines_(lines), place_(std::move(place)), open_(open_repeats(structure)) {}

  std::vector<Proposal> all() {
    if (line().empty()) {
      add({Is::blank}, cost_of_blank);
      add_lists(0, 0);
    } else {
      add_lines();
      if (open_.size() < max_depth) add_repeats();
    }
    return std::move(proposals_);
  }

 private:
  const Line& line() const { return place_.line < lines_.size() ? lines_[place_.line] : none_; }
  void add(Step step, Cost cost) { proposals_.push_back({std::move(step), cost}); }

  // Those that a step here may use, with so many of its own.
  std::vector<Slot> slots_in_scope(std::size_t own_heads) const {
    std::vector<Slot> slots;
    for (std::size_t step = 0; step <= structure_.size(); ++step) {
      const std::size_t heads = step < structure_.size() ? structure_[step].heads : own_heads;
      for (std::size_t head = 0; head < heads; ++head) {
        if (place_.number(slot_of(step, head))) slots.push_back(slot_of(step, head));
      }
      if (step < structure_.size() && structure_[step].is == Is::repeat &&
          std::ranges::count(open_, step) == 0)
        step = end_of(structure_, step);
    }
    return slots;
  }

  Cost cost_of_using(Slot slot) const {
    const bool is_used =
        std::ranges::any_of(structure_, [&](const Step& step) { return step.size && step.size->uses(slot); });
    // Of equal values, the one that is named first mostly counts what comes first.
    return (is_used ? cost_of_using_again : 0) + static_cast<Cost>(slot % (max_heads + 1));
  }

  std::vector<PricedSize> stated_sizes(std::size_t own_heads) const {
    std::vector<PricedSize> sizes;
    const std::vector<Slot> slots = slots_in_scope(own_heads);
    for (const Slot slot : slots) {
      const Cost cost = cost_of_size + cost_of_using(slot);
      sizes.insert(sizes.end(), {{{By::slot, slot}, cost},
                                 {{By::slot, slot, 0, 1, -1}, cost + cost_of_one_less},
                                 {{By::slot, slot, 0, 1, 1}, cost + cost_of_a_formula},
                                 {{By::slot, slot, 0, 2, 0}, cost + cost_of_a_formula},
                                 {{By::power, slot}, cost + cost_of_a_rare_formula}});
      for (const Slot other : slots) {
        if (other >= slot) sizes.push_back({{By::product, slot, other}, cost + cost_of_a_rare_formula});
      }
    }
    if (!open_.empty()) sizes.push_back({{By::counter}, cost_of_size + cost_of_a_formula});
    return sizes;
  }

  // A matrix mostly has plain sides, and names its rows first.
  bool is_odd_width(const Size& width) const {
    if (structure_.empty() || structure_.back().is != Is::repeat) return false;
    const Size& rows = structure_.back().size.value();
    const bool is_of_a_matrix =
        width.by == By::slot && width.slot < slot_of(structure_.size(), 0) && rows.by == By::slot;
    return width.offset != 0 ||
           (is_of_a_matrix && line().size() <= 3 && (rows.offset != 0 || width.slot < rows.slot));
  }

  void add_lists(std::size_t heads, std::size_t length) {
    const bool shares_a_heading = heads > 1 || (heads == 1 && open_.empty());
    const Cost cost =
        cost_of_line + cost_of_head * static_cast<Cost>(heads) + (shares_a_heading ? cost_of_using_again : 0);
    for (const auto& [size, price] : stated_sizes(heads)) {
      const bool is_counted_elsewhere = heads > 0 && size.slot < slot_of(structure_.size(), 0);
      const bool is_odd_for_a_row = is_counted_elsewhere || is_odd_width(size);
      if (place_.value_of(size) == static_cast<Number>(length))
        add({Is::line, heads, size}, cost + price + (is_odd_for_a_row ? cost_of_a_formula : 0));
    }
    if (heads <= 1 && length > 0) add({Is::line, heads, Size{By::end}}, cost + cost_of_open_size);
    if (heads == 0 && length >= least_fixed_list)
      add({Is::line, 0, Size{.offset = static_cast<Number>(length)}}, cost + cost_of_fixed_list);
  }

  void add_lines() {
    const std::size_t words = line().size();
    for (std::size_t head = 0; head < std::min(words, max_heads); ++head)
      place_.words[slot_of(structure_.size(), head)] = line()[head];
    if (words <= max_heads) add({Is::line, words}, cost_of_line + cost_of_head * static_cast<Cost>(words));
    for (std::size_t heads = 0; heads <= std::min(words, max_heads_before_a_list); ++heads)
      add_lists(heads, words - heads);
    if (!structure_.empty() && structure_.back().is == Is::repeat) add({Is::forms}, cost_of_open_size);
  }

  bool looks_like_an_edge(Number vertices) const {
    const auto is_vertex = [&](std::string_view word) {
      return whole_number(word).value_or(INT64_MAX) <= vertices;
    };
    return line().size() >= 2 && line().size() <= 3 && is_vertex(line()[0]) && is_vertex(line()[1]) &&
           line()[0] != line()[1];
  }

  void add_repeats() {
    const auto rest = lines_.begin() + static_cast<std::ptrdiff_t>(place_.line);
    for (const auto& [size, price] : stated_sizes(0)) {
      const Number count = place_.value_of(size).value_or(-1);
      const bool is_plain = size.by == By::slot && size.factor == 1 && size.offset <= 0;
      // The vertices of a graph are named before its edges.
      const Cost for_edges =
          looks_like_an_edge(count) ? 2 * static_cast<Cost>(size.slot % (max_heads + 1) == 1) : 0;
      if (count >= (is_plain ? 0 : 2) && count <= lines_.end() - rest)
        add({Is::repeat, 0, size}, price - for_edges);
    }
    const auto alike =
        std::find_if(rest, lines_.end(), [&](const Line& one) { return one.size() != line().size(); }) - rest;
    if (std::cmp_greater_equal(alike, least_fixed_repeat))
      add({Is::repeat, 0, Size{.offset = alike}}, cost_of_fixed_size);
    if (open_.empty())
      add({Is::repeat, 0, Size{By::end}},
          cost_of_reading_to_the_end + (structure_.empty() ? 0 : cost_of_a_formula));
    const auto usual = std::find_if(rest + 1, lines_.end(), is_usual_sentinel);
    if (usual != lines_.end()) add({Is::repeat, 0, Size{By::sentinel}, *usual}, cost_of_usual_sentinel);
    const Line& last = lines_.back();
    if (open_.empty() && (usual == lines_.end() || *usual != last)) {
      const bool is_odd = whole_number(last.front()).value_or(0) <= 0 && last.size() <= max_heads;
      if (is_odd)
        add({Is::repeat, 0, Size{By::sentinel}, last},
            is_usual_sentinel(last) ? cost_of_usual_sentinel : cost_of_reading_to_the_end + 1);
    }
  }

  const Structure& structure_;
  const Lines& lines_;
  Place place_;
  std::vector<std::size_t> open_;
  std::vector<Proposal> proposals_;
  Line none_;
};

}  // namespace

std::vector<std::size_t> open_repeats(const Structure& structure) {
  std::vector<std::size_t> open;
  for (std::size_t step = 0; step < structure.size(); ++step) {
    if (structure[step].is == Is::repeat) open.push_back(step);
    if (structure[step].is == Is::end) open.pop_back();
  }
  return open;
}

std::vector<Proposal> next_steps(const Structure& structure, const Lines& lines, const Place& place) {
  return Proposer(structure, lines, place).all();
}

}  // namespace kaktus::guess
