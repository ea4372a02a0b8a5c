#include "harness/stress/inputs.hpp"

#include <algorithm>

#include "harness/base/text.hpp"

namespace kaktus {
namespace {

constexpr std::size_t opening_small_inputs = 100;
constexpr std::size_t opening_in_a_hurry = 20;
constexpr std::size_t early_rounds = 8;
constexpr std::size_t small_inputs_per_large = 3;
constexpr std::size_t max_streak = 48;
// After this many small inputs of known shapes, a second draw is no longer worth its time.
constexpr std::size_t shapes_exhausted_after = 32;
// A program takes far longer over a large input than compiled parts do.
constexpr std::size_t opening_small_runs = 300;
constexpr std::size_t small_runs_per_large = 60;
constexpr std::size_t opening_before_periodic_large = 400;
constexpr std::size_t max_repeats_in_turn = 20;
constexpr std::size_t max_repeated_guesses = 600;
constexpr int max_doubts_in_a_row = 200;
// Most faults fall to the first blind inputs, and watching a program needs a build.
constexpr std::size_t blind_inputs_before_a_spell = 3000;
constexpr std::size_t inputs_of_a_spell = 1500;
constexpr std::size_t inputs_of_a_batch = 20;

}  // namespace

const Family& learned_family() {
  static const Family family{.name = "learned", .small = true};
  return family;
}

std::uint64_t case_seed_of(const Family& family, std::uint64_t seed, std::size_t index) {
  return family.program.empty() ? derive_seed(seed, family.name, index) : seed + index;
}

bool SeenSet::add(std::string_view text, std::uint64_t salt) {
  // Not std::hash, since the order of inputs must not depend on the standard library.
  auto bit = bits_[derive_seed(salt, text, 0) % bits_.size()];
  const bool is_new = !bit;
  bit = true;
  return is_new;
}

InputStream::InputStream(const Problem& problem, const std::vector<const Family*>& families,
                         std::uint64_t seed)
    : problem_(problem), seed_(seed) {
  for (const Family& family : problem.parts.families) {
    if (families.empty() || std::ranges::count(families, &family) > 0)
      (family.period > 0 ? periodic_ : family.small ? small_ : large_).push_back({&family});
  }
}

DrawnInput InputStream::next() {
  for (int doubts = 0;; ++doubts) {
    try {
      return plan()();
    } catch (const DoubtedInput&) {
      if (doubts == max_doubts_in_a_row) throw;
    }
  }
}

void InputStream::keep_to_small_families() {
  large_.clear();
  std::erase_if(periodic_, [](const Source& source) { return !source.family->small; });
}

std::function<DrawnInput()> InputStream::plan() {
  if (problem_.guess) return plan_for_guess();
  if (is_turn_of_learning()) return plan_by_learning();
  if (problem_.draws_with_programs()) return plan_for_programs();
  Source* overdue = source_out_of_turn();
  DrawnInput drawn = overdue != nullptr ? draw(*overdue) : is_turn_of_large() ? next_large() : next_small();
  ++number_;
  count(drawn);
  return [drawn = std::move(drawn)]() mutable { return std::move(drawn); };
}

// The watched runs are made here, under the caller's lock, so that the number of jobs changes nothing.
bool InputStream::is_turn_of_learning() {
  while (learned_inputs_.empty() && teachers_.watchers != nullptr &&
         learned_ < number_ / blind_inputs_before_a_spell * inputs_of_a_spell) {
    if (!learner_ && !(problem_.can_validate() && teachers_.watchers->can_watch(jobs_))) {
      teachers_ = {};
      break;
    }
    if (!learner_)
      learner_.emplace(problem_, *teachers_.watchers,
                       LearningOptions{derive_seed(seed_, "learner", 0), problem_.small_families()});
    std::ranges::move(learner_->next_batch(inputs_of_a_batch, jobs_), std::back_inserter(learned_inputs_));
    learned_ += inputs_of_a_batch;
  }
  return !learned_inputs_.empty();
}

std::function<DrawnInput()> InputStream::plan_by_learning() {
  SharedAttainment made = std::move(learned_inputs_.front());
  learned_inputs_.pop_front();
  return [this, made] {
    DrawnInput drawn = answer_learned(*made);
    count(drawn);
    return drawn;
  };
}

DrawnInput InputStream::answer_learned(const Attainment& made) try {
  const std::optional<std::string>& own = made.watched.outputs.front();
  const std::optional<std::string>& right = made.watched.outputs.back();
  if (teachers_.first_is_under_test && own) {
    CaseData data = right ? CaseData{made.input, *right} : problem_.answered(made.input);
    if (*own == data.answer || problem_.checker.check(data, *own, true).accepted)
      return {std::move(data), &learned_family(), 0, true};
  }
  return {problem_.answered(made.input), &learned_family()};
} catch (const OwnProgramFailed& error) {
  // Nobody vouched for this input, so one that the reference cannot take is most likely illegal.
  throw BarrenFamily(error.what());
}

std::function<DrawnInput()> InputStream::plan_for_programs() {
  const bool is_due = number_ >= opening_small_runs &&
                      number_ % (large_turns_ < large_.size() ? 2 : small_runs_per_large) == 0;
  Source* overdue = source_out_of_turn();
  Source& source = overdue != nullptr                              ? *overdue
                   : small_.empty() || (is_due && !large_.empty()) ? large_[large_turns_++ % large_.size()]
                                                                   : next_small_source();
  ++number_;
  return [this, planned = Source{source.family, source.drawn++}]() mutable {
    DrawnInput drawn = draw(planned);
    count(drawn);
    return drawn;
  };
}

// Guessed inputs are small and often alike, so each is made here, and runs only once.
std::function<DrawnInput()> InputStream::plan_for_guess() {
  DrawnInput drawn;
  is_exhausted_ = true;
  for (std::size_t tries = 0; tries < max_repeated_guesses && is_exhausted_; ++tries) {
    // A periodic family gets more than its share only when those before it have little that is new.
    const std::size_t round = tries / max_repeats_in_turn % (periodic_.size() + 1);
    Source* due = round > 0 ? &periodic_[round - 1] : source_out_of_turn();
    Source& source = due != nullptr ? *due : next_small_source();
    const std::size_t index = source.drawn++;
    const std::uint64_t seed = case_seed_of(*source.family, seed_, index);
    try {
      drawn = {{problem_.generate(*source.family, seed, index)}, source.family, seed};
      is_exhausted_ = !inputs_.add(drawn.data.input);
    } catch (const BarrenFamily&) {
      // The other families go on.
    }
  }
  ++number_;
  return [this, drawn = std::move(drawn)]() mutable {
    if (drawn.family == nullptr) throw DoubtedInput("no input meets the guess");
    drawn.data = problem_.answered(std::move(drawn.data.input));
    count(drawn);
    return std::move(drawn);
  };
}

InputStream::Source* InputStream::source_out_of_turn() {
  for (Source& source : periodic_) {
    const std::size_t opening = source.family->small ? opening_small_inputs : opening_before_periodic_large;
    if (number_ >= opening + source.drawn * source.family->period) return &source;
  }
  if (!hurries_ || number_ < opening_in_a_hurry) return nullptr;
  for (auto* sources : {&small_, &large_}) {
    const auto found = std::ranges::find(*sources, 0, &Source::drawn);
    if (found != sources->end()) return &*found;
  }
  return nullptr;
}

void InputStream::count(const DrawnInput& drawn) {
  const std::lock_guard lock(counts_mutex_);
  has_seen_an_answer_ |= !trim(drawn.data.answer).empty();
  if (answers_.add(drawn.data.answer)) ++distinct_answers_;
  if (drawn.family != nullptr && !drawn.family->program.empty() && inputs_.add(drawn.data.input))
    ++distinct_inputs_;
}

bool InputStream::is_turn_of_large() const {
  if (small_.empty() || large_.empty()) return small_.empty();
  if (number_ < opening_small_inputs) return false;
  const bool is_early = large_turns_ < early_rounds * large_.size();
  return streak_ > 0 || number_ % (is_early ? 2 : small_inputs_per_large + 1) == 0;
}

// The first small family is the broad one, and has every other turn.
InputStream::Source& InputStream::next_small_source() {
  const std::size_t turn = small_turns_++;
  return small_[turn % 2 == 0 ? 0 : turn / 2 % small_.size()];
}

DrawnInput InputStream::next_small() {
  Source& source = next_small_source();
  const auto is_new_shape = [&](const CaseData& data) {
    const bool is_new =
        shapes_.add(data.answer, data.input.size() * 4099 + data.input.find('\n', data.input.size() / 2));
    since_new_shape_ = is_new ? 0 : since_new_shape_ + 1;
    return is_new;
  };
  DrawnInput drawn = draw(source);
  if (!is_new_shape(drawn.data) && since_new_shape_ < shapes_exhausted_after) {
    // The same index again, since a family takes its shapes in turn by it.
    --source.drawn;
    seed_ = derive_seed(seed_, "again", 0);
    drawn = draw(source);
    is_new_shape(drawn.data);
  }
  note_answer(drawn.data.answer);
  return drawn;
}

DrawnInput InputStream::next_large() {
  DrawnInput drawn = draw(large_[large_turns_ % large_.size()]);
  const bool is_early = large_turns_ < early_rounds * large_.size();
  const bool keeps_turn = note_answer(drawn.data.answer) && !is_early && streak_ < max_streak;
  streak_ = keeps_turn ? streak_ + 1 : 0;
  if (!keeps_turn) ++large_turns_;
  return drawn;
}

DrawnInput InputStream::draw(Source& source) {
  const std::size_t index = source.drawn++;
  const std::uint64_t seed = case_seed_of(*source.family, seed_, index);
  return {problem_.generate_case(*source.family, seed, index), source.family, seed};
}

// By word, since an answer of many lines is always new as a whole.
bool InputStream::note_answer(const std::string& answer) {
  bool has_new_word = false;
  for (const std::string_view word : split_words(answer)) has_new_word |= answer_words_.add(word);
  return has_new_word;
}

std::vector<std::string> InputStream::families_with(bool had_a_turn) const {
  std::vector<std::string> names;
  for (const auto* sources : {&small_, &large_, &periodic_}) {
    for (const Source& source : *sources) {
      if ((source.drawn > 0) == had_a_turn && (had_a_turn || sources != &periodic_))
        names.push_back(source.family->name);
    }
  }
  if (had_a_turn && learned_ > 0) names.push_back(learned_family().name);
  return names;
}

}  // namespace kaktus
