#include "harness/guess/ranges.hpp"

#include <bit>
#include <numeric>

#include <fmt/core.h>

#include "harness/base/text.hpp"

namespace kaktus::guess {
namespace {

constexpr std::size_t max_ceilings = 2;
constexpr Number greatest_code = 9;

// Statements end their ranges at round numbers, and samples like to show that end.
Number doubled(Number magnitude) {
  Number round = 10;
  while (round < magnitude && round <= INT64_MAX / 10) round *= 10;
  const bool is_a_types_limit =
      magnitude >= INT16_MAX && std::has_single_bit(static_cast<std::uint64_t>(magnitude) + 1);
  if (is_a_types_limit || (magnitude > 10 && magnitude == round - 1)) return magnitude;
  return magnitude <= 10 || round < magnitude ? std::min(2 * magnitude, INT64_MAX / 2)
                                              : std::min(2 * magnitude, round);
}

// An earlier value, and how far the column's values lie above it.
struct Tie {
  const Known* known;
  Bounds gap;
  bool is_size;
  bool is_on_its_line;
};

class RangeFinder {
 public:
  RangeFinder(const Page& page, const Column& column, const Numbers& values)
      : page_(page),
        column_(column),
        values_(values),
        seen_(bounds_of(values)),
        is_close_(page.evidence.stays_close),
        is_size_(page.sizes.contains(column.slot)),
        bounds_(is_close_ ? seen_ : widened(values)) {
    if (page.evidence.still_goes_higher) bounds_.high = widened(values).high;
    // A sample of size 10 is long enough to have been chosen for its bound.
    if (column.is_piece || (is_size_ && seen_.high == 10)) bounds_.high = seen_.high;
    if (const auto found = page.evidence.bearable.find(column.slot); found != page.evidence.bearable.end())
      bounds_ = {std::max(bounds_.low, std::min(found->second.low, seen_.low)),
                 std::min(bounds_.high, std::max(found->second.high, seen_.high))};
  }

  std::string find(Known& own) {
    std::vector<Tie> above;
    std::vector<Tie> below;
    for (const Tie& tie : ties()) {
      if (tie.gap.high <= 0 && may_be_ceiling(tie)) above.push_back(tie);
      if (tie.gap.low >= 0 && may_be_floor(tie)) below.push_back(tie);
    }
    own.least = bounds_.low;
    own.greatest = bounds_.high;
    const std::string high = high_end(std::move(above), own);
    return low_end(std::move(below), own) + ".." + high;
  }

 private:
  std::vector<Tie> ties() const {
    std::vector<Tie> all;
    const bool are_flags = are_codes(values_) && seen_.high <= 2;
    if (column_.is_piece || (!is_close_ && (are_flags || column_.is_weight))) return all;
    for (const Known& known : page_.known) {
      Numbers gaps;
      for (std::size_t at = 0; at < values_.size(); ++at)
        gaps.push_back(values_[at] - known.in(*column_.seen[at].row));
      all.push_back({&known, bounds_of(gaps), known.is_length || page_.sizes.contains(known.slot),
                     known.slot / (max_heads + 1) == column_.slot / (max_heads + 1)});
    }
    return all;
  }

  bool may_be_ceiling(const Tie& tie) const {
    // A count of cases says nothing of what is in them.
    if (page_.evidence.counts_of_cases.contains(tie.known->slot)) return false;
    return is_close_ || (seen_.low >= -1 && !(is_size_ && tie.is_size && tie.is_on_its_line));
  }

  bool may_be_floor(const Tie& tie) const {
    if (page_.evidence.counts_of_cases.contains(tie.known->slot)) return false;
    const bool is_list = column_.slot % (max_heads + 1) == max_heads;
    const bool is_only_equal = tie.gap.high == 0 && column_.words().size() < 3;
    return is_close_ || (tie.is_on_its_line && !tie.is_size && !is_list && !is_only_equal &&
                         (!is_size_ || tie.known->ceilings.empty()));
  }

  std::string ceiling_text(const Tie& tie) const {
    const bool counts_from_zero = tie.is_size && seen_.low <= 0;
    const bool is_strict =
        is_close_ || counts_from_zero || (!tie.is_size && tie.is_on_its_line && values_.size() > 1);
    return tie.known->name + (tie.gap.high < 0 && is_strict ? "-1" : "");
  }

  std::string high_end(std::vector<Tie> ties, Known& own) const {
    std::ranges::stable_sort(ties, {}, [](const Tie& tie) { return std::pair(!tie.is_size, -tie.gap.high); });
    const auto counts_records = [&](const Tie& tie) {
      return page_.counts_of_records.contains(tie.known->slot);
    };
    const auto is_other_size = [&](const Tie& tie) { return tie.is_size && !counts_records(tie); };
    if (!is_close_ && std::ranges::any_of(ties, is_other_size)) std::erase_if(ties, counts_records);
    const bool is_a_vertex = !ties.empty() && page_.counts_of_vertices.contains(ties.front().known->slot) &&
                             column_.slot % (max_heads + 1) != max_heads;
    std::vector<std::string> ends;
    Number reach = INT64_MAX;
    for (const Tie& tie : ties) {
      const auto is_below_it = [&](const Tie& other) {
        return other.known->ceilings.contains(tie.known->name);
      };
      if (!is_close_ && (ends.size() == max_ceilings || std::ranges::any_of(ties, is_below_it))) continue;
      ends.push_back(ceiling_text(tie));
      own.ceilings.insert(tie.known->name);
      own.ceilings.insert(tie.known->ceilings.begin(), tie.known->ceilings.end());
      reach = std::min(reach, tie.known->greatest);
    }
    // An index may go as far as its count does, if that is not much farther.
    if (is_close_ || (reach / 3 > seen_.high && !is_a_vertex))
      ends.push_back(std::to_string(bounds_.high));
    else
      own.greatest = reach;
    return ends.size() == 1 ? ends.front() : "min(" + join(ends, ", ") + ")";
  }

  std::string low_end(std::vector<Tie> ties, Known& own) const {
    std::vector<std::string> ends;
    if (!is_close_) {
      std::ranges::stable_sort(ties, {}, [](const Tie& tie) { return tie.gap.low; });
      ties.resize(std::min(ties.size(), max_ceilings));
    }
    bool needs_number = true;
    for (const Tie& tie : ties) {
      const auto is_above_it = [&](const Tie& other) {
        return other.known->floors.contains(tie.known->name);
      };
      if (!is_close_ && std::ranges::any_of(ties, is_above_it)) continue;
      own.floors.insert(tie.known->name);
      const bool is_strict = tie.gap.low > 0 && (is_close_ || values_.size() > 1);
      ends.push_back(tie.known->name + (is_strict ? "+1" : ""));
      needs_number &= tie.known->least + (is_strict ? 1 : 0) < bounds_.low;
    }
    if (needs_number) ends.push_back(std::to_string(bounds_.low));
    return ends.size() == 1 ? ends.front() : "max(" + join(ends, ", ") + ")";
  }

  const Page& page_;
  const Column& column_;
  const Numbers& values_;
  Bounds seen_;
  bool is_close_;
  bool is_size_;
  Bounds bounds_;
};

std::optional<std::string> rule_of_remainders(const Page& page, const std::string& name,
                                              const Numbers& values) {
  const std::set<Number> different(values.begin(), values.end());
  Number divisor = 0;
  for (const Number value : different) divisor = std::gcd(divisor, value);
  const bool are_odd = std::ranges::all_of(different, [](Number value) { return value % 2 != 0; });
  if (different.size() < 2 || (divisor < 2 && !are_odd)) return std::nullopt;
  if (page.evidence.stays_close)
    return are_odd ? name + " % 2 == 1" : fmt::format("{} % {} == 0", name, divisor);
  // People like round numbers, so multiples of five say nothing.
  const auto telling = std::ranges::count_if(different, [](Number value) { return value % 5 != 0; });
  if (telling < 4 || (!are_odd && divisor % 2 != 0)) return std::nullopt;
  return name + (are_odd ? " % 2 == 1" : " % 2 == 0");
}

}  // namespace

bool are_codes(const Numbers& values) {
  const auto [low, high] = bounds_of(values);
  const bool is_binary = low == 0 && high == 1 && values.size() > 2;
  return is_binary || (low >= -1 && low < high && high <= greatest_code &&
                       std::ssize(values) >= 2 * (high - low + 1) && std::ranges::count(values, high) > 1);
}

Bounds widened(const Numbers& values) {
  const auto [low, high] = bounds_of(values);
  // A lone -1 mostly stands for "none".
  const Number floor = low < -1 ? -doubled(-low) : std::min<Number>(low, 1);
  if (are_codes(values)) return {floor, high};
  return {floor, high > 0 ? doubled(high) : high < 0 ? -1 : 1};
}

std::string span_in_words(Bounds bounds) {
  return bounds.low == bounds.high ? fmt::format("= {}", bounds.low)
                                   : fmt::format("= {}..{}", bounds.low, bounds.high);
}

std::string range_of_numbers(Page& page, const Column& column, const Numbers& values, Known& own) {
  page.remark(own.name, span_in_words(bounds_of(values)));
  return RangeFinder(page, column, values).find(own);
}

std::string range_of_sizes(Page& page, const std::string& name, const Numbers& sizes) {
  const Bounds seen = bounds_of(sizes);
  page.remark(name, span_in_words(seen));
  const Evidence& evidence = page.evidence;
  return fmt::format("{}..{}", evidence.stays_close ? seen.low : std::min<Number>(seen.low, 1),
                     evidence.stays_close && !evidence.still_goes_higher
                         ? seen.high
                         : doubled(std::max<Number>(seen.high, 1)));
}

std::vector<std::string> rules_of_values(const Page& page, const std::string& name, const Numbers& values) {
  std::vector<std::string> rules;
  if (std::optional<std::string> rule = rule_of_remainders(page, name, values))
    rules.push_back(std::move(*rule));
  const auto [low, high] = bounds_of(values);
  if (low < 0 && high > 0 && std::ranges::count(values, 0) == 0) rules.push_back(name + " != 0");
  return rules;
}

}  // namespace kaktus::guess
