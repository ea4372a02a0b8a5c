#include "harness/guess/choice.hpp"

#include "harness/guess/structures.hpp"

namespace kaktus::guess {
namespace {

constexpr std::size_t inputs_for_a_structure = 24;
constexpr std::size_t inputs_for_the_ranges = 90;
constexpr std::size_t inputs_for_the_sanitizers = 36;
constexpr std::size_t max_refusals = 16;
constexpr std::size_t refusals_that_narrow = 2;
constexpr int rounds_of_narrowing = 2;
// Only a slow reference meets this. For any other the counts decide, so that the guess repeats.
constexpr std::chrono::seconds backstop{4};

using Clock = std::chrono::steady_clock;

// The same on every machine, and each once.
std::vector<std::string> trial_inputs(const Drafted& drafted, std::size_t count) {
  std::vector<std::string> inputs;
  for (std::size_t index = 0; index < 4 * count && inputs.size() < count; ++index) {
    Random random(index);
    try {
      std::string input = draw(drafted, random, index);
      if (std::ranges::count(inputs, input) == 0) inputs.push_back(std::move(input));
    } catch (const BarrenFamily&) {
      break;
    }
  }
  return inputs;
}

bool is_borne_out(const Witness& witness, const std::string& input, bool with_sanitizers) {
  const std::optional<std::string> answer = witness.answer(input);
  return answer && !witness.wants_more({input, *answer}) && !(with_sanitizers && witness.trips(input));
}

Clock::time_point deadline_for(const Witness& witness, const Samples& samples, Clock::duration time) {
  // The first use of the sanitizers builds the reference again.
  witness.trips(samples.texts.front());
  return Clock::now() + time;
}

// Each is a share of the inputs, in percent.
struct Doubts {
  int too_short = 0;  // the reference would have read on
  int too_long = 0;   // it may have left some unread
  int refused = 0;    // which may also be for their values
};

Doubts doubts_of(const Candidate& candidate, const Witness& witness, Clock::time_point deadline) {
  Doubts doubts;
  int tried = 0;
  for (const std::string& input : trial_inputs(candidate.wide, inputs_for_a_structure)) {
    if (tried > 0 && Clock::now() > deadline) break;
    ++tried;
    const std::optional<std::string> answer = witness.answer(input);
    if (!answer)
      ++doubts.refused;
    else if (witness.wants_more({input, *answer}))
      ++doubts.too_short;
    else if (witness.may_leave_some({input, *answer}))
      ++doubts.too_long;
    else if (tried % 3 == 0 && witness.trips(input))
      doubts.refused += 3;
  }
  if (tried == 0) return {100, 100, 100};
  const Step& first = candidate.structure.front();
  // As many lines as the sample has would do, but so would any other number.
  if (first.is == Step::Is::repeat && first.size->is_stated() && witness.reads_to_the_end())
    doubts.too_long = tried;
  return {100 * doubts.too_short / tried, 100 * doubts.too_long / tried, 100 * doubts.refused / tried};
}

bool is_suspect(Doubts doubts) {
  return doubts.too_short >= 8 || doubts.too_long >= 25 || doubts.refused >= 30;
}

// A reference may put up with nearly anything, so a rival must cure the doubt and bring no other.
bool is_clearly_better(Doubts rival, Doubts simplest) {
  if (rival.too_short > 0 || rival.refused > simplest.refused + 10) return false;
  if (simplest.refused >= 90) return rival.refused <= 70;
  if (simplest.too_short >= 8) return rival.too_long < 90 || simplest.too_long + simplest.too_short >= 90;
  if (simplest.refused >= 30)
    return 4 * rival.refused <= simplest.refused && rival.too_long <= simplest.too_long + 20;
  return 3 * rival.too_long <= simplest.too_long;
}

// Any number of lines of any length fit every sample.
bool fits_anything(const Structure& structure) {
  const auto is_open = [](const Step& step) { return step.size && step.size->by == Size::By::end; };
  return std::ranges::adjacent_find(structure, [&](const Step& repeat, const Step& line) {
           return repeat.is == Step::Is::repeat && is_open(repeat) && is_open(line);
         }) != structure.end();
}

std::optional<Candidate> least_doubted(const Samples& samples, const Witness* witness,
                                       const Evidence& evidence) {
  std::vector<Structure> structures = structures_of(samples.lines);
  if (witness != nullptr && !witness->reads_to_the_end()) std::erase_if(structures, fits_anything);
  std::optional<Candidate> best;
  std::optional<Clock::time_point> deadline;
  Doubts of_best;
  for (const Structure& structure : structures) {
    std::optional<Candidate> candidate = candidate_of(structure, samples, evidence);
    if (!candidate) continue;
    if (witness == nullptr || structures.size() == 1) return candidate;
    if (!deadline) deadline = deadline_for(*witness, samples, 2 * backstop);
    const Doubts doubts = doubts_of(*candidate, *witness, *deadline);
    if (Clock::now() > *deadline) return best ? best : candidate;
    if (best && !is_clearly_better(doubts, of_best)) continue;
    best = std::move(candidate);
    of_best = doubts;
    if (!is_suspect(of_best)) break;
  }
  return best;
}

// Where several refused inputs, and no others, have a value beyond all the rest, the range ends there.
std::map<Slot, Bounds> bearable_ranges(const Candidate& candidate, const Samples& samples,
                                       const Witness& witness) {
  const std::vector<std::string> inputs = trial_inputs(candidate.wide, inputs_for_the_ranges);
  std::vector<Lines> borne = samples.lines;
  std::vector<std::map<Slot, Bounds>> refused;
  const Clock::time_point deadline = deadline_for(witness, samples, backstop);
  for (std::size_t at = 0; at < inputs.size() && refused.size() < max_refusals && Clock::now() < deadline;
       ++at) {
    Lines lines = lines_of(inputs[at]);
    const std::optional<Rows> rows = rows_of(candidate.structure, {lines});
    if (rows && is_borne_out(witness, inputs[at], at < inputs_for_the_sanitizers))
      borne.push_back(std::move(lines));
    else if (rows)
      refused.push_back(bounds_by_slot(candidate.structure, *rows));
  }
  std::map<Slot, Bounds> ranges;
  for (const auto& [slot, bounds] :
       bounds_by_slot(candidate.structure, rows_of(candidate.structure, borne).value())) {
    std::size_t below = 0;
    std::size_t above = 0;
    for (const std::map<Slot, Bounds>& one : refused) {
      below += one.contains(slot) && one.at(slot).low < bounds.low ? 1U : 0U;
      above += one.contains(slot) && one.at(slot).high > bounds.high ? 1U : 0U;
    }
    if (std::max(below, above) < refusals_that_narrow) continue;
    ranges[slot] = {below >= refusals_that_narrow ? bounds.low : INT64_MIN,
                    above >= refusals_that_narrow ? bounds.high : INT64_MAX};
  }
  return ranges;
}

bool bears_out_any(const Drafted& drafted, const Witness& witness) {
  return std::ranges::any_of(trial_inputs(drafted, inputs_for_a_structure),
                             [&](const std::string& input) { return witness.answer(input).has_value(); });
}

}  // namespace

std::optional<Candidate> best_candidate(const Samples& samples, const Witness* witness,
                                        const std::string& reference_source) {
  Evidence evidence{.reference_source = reference_source};
  std::optional<Candidate> best = least_doubted(samples, witness, evidence);
  if (!best || witness == nullptr) return best;
  if (!bears_out_any(best->close, *witness) && !bears_out_any(best->wide, *witness)) return std::nullopt;
  for (int round = 0; round < rounds_of_narrowing; ++round) {
    const std::map<Slot, Bounds> ranges = bearable_ranges(*best, samples, *witness);
    if (ranges.empty()) break;
    for (const auto& [slot, bounds] : ranges) {
      Bounds& kept = evidence.bearable.try_emplace(slot, bounds).first->second;
      kept = {std::max(kept.low, bounds.low), std::min(kept.high, bounds.high)};
    }
    best = candidate_of(best->structure, samples, evidence).value_or(*best);
  }
  return best;
}

}  // namespace kaktus::guess
