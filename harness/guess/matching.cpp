#include "harness/guess/matching.hpp"

#include <algorithm>
#include <utility>

namespace kaktus::guess {
namespace {

constexpr Number max_size = 1'000'000;
constexpr Number max_power = 19;

class Matcher {
 public:
  Matcher(const Structure& structure, const Lines& lines, Rows* rows)
      : structure_(structure), lines_(lines), rows_(rows) {
    place_.words.resize(slot_of(structure.size() + 1, 0));
    if (rows == nullptr) return;
    rows->of_step.resize(structure.size());
    place_.run = ++rows->runs;
  }

  Match run() {
    const bool fits = take_steps(0, structure_.size());
    return {stop_.value_or(fits ? Match::How::so_far : Match::How::not_at_all), std::move(place_)};
  }

 private:
  std::size_t lines_left() const { return lines_.size() - place_.line; }
  bool is_at_blank() const { return lines_left() == 0 || lines_[place_.line].empty(); }

  bool take_steps(std::size_t begin, std::size_t end) {
    for (std::size_t step = begin; step < end; ++step) {
      const bool is_repeat = structure_[step].is == Step::Is::repeat;
      if (!(is_repeat ? take_repeat(step) : take_line(step))) return false;
      if (is_repeat) step = end_of(structure_, step);
    }
    return true;
  }

  bool take_line(std::size_t index) {
    const Step& step = structure_[index];
    static const Line none;
    const Line& line = is_at_blank() ? none : lines_[place_.line];
    const std::size_t heads = step.is == Step::Is::forms ? line.size() : step.heads;
    if (line.size() < heads || heads > max_heads || (step.is == Step::Is::forms && line.empty()))
      return false;
    std::copy_n(line.begin(), heads, place_.words.begin() + static_cast<std::ptrdiff_t>(slot_of(index, 0)));
    const std::optional<Number> listed = step.size ? place_.value_of(*step.size) : 0;
    const bool is_open = step.size && !step.size->is_stated();
    if (is_open ? line.empty() : !listed || std::ssize(line) != static_cast<Number>(heads) + *listed)
      return false;
    if (rows_ != nullptr) rows_->of_step[index].push_back({place_, line});
    if (lines_left() > 0) ++place_.line;
    return true;
  }

  // Each line that stands right in the block must be there in every block.
  bool has_room(std::size_t repeat, Number count) const {
    Number lines = 0;
    for (std::size_t step = repeat + 1; step < end_of(structure_, repeat); ++step) {
      if (structure_[step].is == Step::Is::repeat)
        step = end_of(structure_, step);
      else
        ++lines;
    }
    return count * std::max<Number>(lines, 1) <= static_cast<Number>(lines_left()) + 1;
  }

  bool has_block(const Step& repeat, std::optional<Number> count, std::size_t block) const {
    if (count) return std::cmp_less(block, *count);
    return lines_left() > 0 && (repeat.sentinel.empty() || lines_[place_.line] != repeat.sentinel);
  }

  bool take_repeat(std::size_t index) {
    const Step& repeat = structure_[index];
    const std::size_t end = end_of(structure_, index);
    const std::optional<Number> count = place_.value_of(repeat.size.value());
    if (repeat.size->is_stated() && !(count && has_room(index, *count))) return false;
    const std::size_t outer_block = place_.block;
    const std::size_t outer_run = std::exchange(place_.run, rows_ != nullptr ? ++rows_->runs : 0);
    std::size_t block = 0;
    for (; has_block(repeat, count, block); ++block) {
      place_.block = block;
      const std::size_t before = place_.line;
      if (!take_steps(index + 1, end)) return false;
      if (end == structure_.size()) return stop_ = Match::How::so_far, false;
      if (!count && place_.line == before) return false;
    }
    if (end == structure_.size()) return stop_ = Match::How::blindly, false;
    place_.block = block;
    if (rows_ != nullptr) rows_->of_step[index].push_back({place_});
    place_.block = outer_block;
    place_.run = outer_run;
    if (repeat.size->by != Size::By::sentinel) return true;
    if (lines_left() == 0) return false;
    ++place_.line;
    return true;
  }

  const Structure& structure_;
  const Lines& lines_;
  Rows* rows_;
  Place place_;
  std::optional<Match::How> stop_;
};

}  // namespace

std::optional<Number> Place::value_of(const Size& size) const {
  if (!size.is_stated()) return std::nullopt;
  if (size.by == Size::By::number) return size.offset;
  if (size.by == Size::By::counter) return static_cast<Number>(block) + 1;
  const auto small = [&](Slot place) {
    const std::optional<Number> value = whole_number(words[place]);
    return value && *value >= 0 && *value <= max_size ? value : std::nullopt;
  };
  const std::optional<Number> first = small(size.slot);
  const std::optional<Number> second = size.by == Size::By::product ? small(size.other) : size.factor;
  if (!first || !second || (size.by == Size::By::power && *first > max_power)) return std::nullopt;
  const Number value = size.by == Size::By::power ? Number{1} << static_cast<unsigned>(*first)
                                                  : *first * *second + size.offset;
  return value >= 0 ? std::optional(value) : std::nullopt;
}

Match match(const Structure& structure, const Lines& lines, Rows* rows) {
  return Matcher(structure, lines, rows).run();
}

}  // namespace kaktus::guess
