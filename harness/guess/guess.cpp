#include "harness/guess/guess.hpp"

#include "harness/base/text.hpp"
#include "harness/guess/choice.hpp"
#include "harness/guess/structures.hpp"

namespace kaktus {
namespace {

using namespace guess;

constexpr std::size_t max_samples = 12;
constexpr std::size_t max_sample_bytes = 16 * kib;
constexpr std::size_t max_cases_looked_at = 200;
// Inputs that go beyond the samples break most of the unseen rules, so together they get one turn in ten.
constexpr std::size_t period_of_larger_inputs = 40;
constexpr std::size_t period_of_wider_inputs = 30;
constexpr std::size_t period_of_search_families = 60;

std::string without_blank_lines(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split_lines(text)) {
    if (!trim(line).empty()) (kept += line) += '\n';
  }
  return kept;
}

std::shared_ptr<const Samples> samples_of(const std::vector<CaseData>& cases, bool keeps_blank_lines) {
  auto samples = std::make_shared<Samples>();
  for (const CaseData& one : cases) {
    samples->texts.push_back(keeps_blank_lines ? with_plain_lines(one.input)
                                               : without_blank_lines(with_plain_lines(one.input)));
    samples->answer_lines.push_back(split_lines(without_blank_lines(one.answer)).size());
  }
  for (const std::string& text : samples->texts) samples->lines.push_back(lines_of(text));
  return samples;
}

// The numbers that stand on their own, rather than in one of many like lines, and are 2 or more in each
// sample.
std::vector<Slot> numbers_never_one(const Structure& structure, const Samples& samples) {
  const std::set<Slot> cases = counts_of_cases(structure, samples);
  std::vector<Slot> slots;
  for (const auto& [slot, bounds] : bounds_by_slot(structure, rows_of(structure, samples.lines).value())) {
    const std::size_t step = slot / (max_heads + 1);
    const bool is_record = step > 0 && structure[step - 1].is == Step::Is::repeat &&
                           end_of(structure, step - 1) == step + 1 && (step != 2 || cases.empty());
    if (slot != slot_of(step, max_heads) && !is_record && bounds.low > 1 && !cases.contains(slot))
      slots.push_back(slot);
  }
  return slots;
}

// Its sentinels point into the samples.
std::function<bool(std::string_view)> test_of_extremes(const Structure& structure,
                                                       const std::shared_ptr<const Samples>& samples) {
  return [structure, samples, slots = numbers_never_one(structure, *samples)](std::string_view input) {
    const std::optional<Rows> rows = rows_of(structure, {lines_of(input)});
    if (!rows) return false;
    const std::map<Slot, Bounds> bounds = bounds_by_slot(structure, *rows);
    return std::ranges::any_of(slots,
                               [&](Slot slot) { return bounds.contains(slot) && bounds.at(slot).low <= 1; });
  };
}

std::function<bool(std::string_view)> test_of_excess(const Structure& structure,
                                                     const std::shared_ptr<const Samples>& samples) {
  const std::map<Slot, Bounds> seen = bounds_by_slot(structure, rows_of(structure, samples->lines).value());
  return [structure, samples, seen](std::string_view input) {
    const std::optional<Rows> rows = rows_of(structure, {lines_of(input)});
    return rows && std::ranges::any_of(bounds_by_slot(structure, *rows), [&](const auto& entry) {
             return seen.contains(entry.first) && entry.second.high > seen.at(entry.first).high;
           });
  };
}

// The close description is meant to be a part of the wide one, and this makes sure of it.
Family family_within(const std::shared_ptr<const Candidate>& candidate, std::string name,
                     std::string description, const std::function<std::string(Random&, std::size_t)>& make) {
  const auto checked = [candidate, make, name](Random& random, std::size_t index) {
    std::string input = make(random, index);
    if (const auto objection = objection_of(candidate->wide.parts.validate, input))
      throw BarrenFamily(*objection);
    return input;
  };
  return {.name = std::move(name), .description = std::move(description), .generate = checked, .small = true};
}

std::vector<Family> families_of_guess(const std::shared_ptr<const Candidate>& candidate,
                                      const Samples& samples) {
  std::vector<std::string> exact;
  for (const std::string& text : samples.texts) exact.push_back(candidate->close.parts.tidy(text));
  const auto near = [candidate, exact](Random& random, std::size_t index) {
    std::string input = exact[index % exact.size()];
    for (int changes = random.between(1, 3); changes > 0; --changes)
      input = candidate->close.parts.mutate(input, random);
    return input;
  };
  const auto alike = [candidate](Random& random, std::size_t index) {
    return draw(candidate->close, random, index);
  };
  const auto higher = [candidate](Random& random, std::size_t index) {
    return draw(candidate->higher, random, index);
  };
  const auto wider = [candidate](Random& random, std::size_t index) {
    return draw(candidate->wide, random, index);
  };
  std::vector<Family> families{
      family_within(candidate, "like-samples", "within the samples' own ranges", alike),
      family_within(candidate, "near-samples", "a sample with a few changes", near),
      family_within(candidate, "larger", "like the samples, up to about twice their sizes and values",
                    higher),
      family_within(candidate, "wider", "all that the guess allows", wider)};
  families[2].period = period_of_larger_inputs;
  families[3].period = period_of_wider_inputs;
  return families;
}

ProblemParts parts_of_guess(const std::shared_ptr<const Candidate>& candidate, const Samples& samples) {
  ProblemParts parts = candidate->wide.parts;
  parts.families = families_of_guess(candidate, samples);
  parts.search_families = [candidate](const Numbers& constants) {
    std::vector<Family> families = candidate->wide.parts.search_families(constants);
    for (Family& family : families) {
      family.period = period_of_search_families * (family.small && family.name != "copies" ? 1 : 3);
      family.small = true;
    }
    return families;
  };
  return parts;
}

void let_witness_decide(const std::shared_ptr<const Witness>& witness, InputGuess& guess) {
  guess.is_believed = [witness](const CaseData& data) {
    return !witness || (!witness->wants_more(data) && !witness->trips(data.input));
  };
  if (!witness) return;
  guess.answer = [witness](std::string_view input) {
    std::optional<std::string> answer = witness->answer(input);
    if (!answer) throw DoubtedInput("the reference fails on the guessed inputs");
    return std::move(*answer);
  };
}

}  // namespace

std::vector<CaseData> samples_among(const std::vector<Case>& cases) {
  const bool has_samples = std::ranges::any_of(cases, &Case::is_sample);
  std::vector<CaseData> samples;
  std::size_t looked_at = 0;
  for (const Case& one : cases) {
    if (one.is_sample != has_samples || ++looked_at > max_cases_looked_at) continue;
    if (CaseData data = one.load(); data.input.size() <= max_sample_bytes) samples.push_back(std::move(data));
  }
  std::ranges::stable_sort(samples, {}, [](const CaseData& data) { return data.input.size(); });
  samples.resize(std::min(samples.size(), max_samples));
  return samples;
}

std::optional<Guessed> guess_input(const std::vector<CaseData>& samples,
                                   const std::optional<Reference>& reference) {
  if (samples.empty()) return std::nullopt;
  std::vector<CaseData> plain = samples;
  for (CaseData& sample : plain) sample.input = with_plain_lines(sample.input);
  const auto witness = reference ? std::make_shared<const Witness>(*reference, plain) : nullptr;
  const auto has_blank_lines = [](const CaseData& sample) {
    return std::ranges::any_of(lines_of(sample.input), &Line::empty);
  };
  // A sample that was copied from a page may have blank lines that the input has not.
  for (const bool keeps_blank_lines : {true, false}) {
    if (!keeps_blank_lines && std::ranges::none_of(plain, has_blank_lines)) break;
    const std::shared_ptr<const Samples> read = samples_of(plain, keeps_blank_lines);
    std::optional<Candidate> best = best_candidate(*read, witness.get(), reference ? reference->source : "");
    if (!best) continue;
    const auto candidate = std::make_shared<const Candidate>(std::move(*best));
    Guessed guessed{parts_of_guess(candidate, *read), {.description = candidate->wide.text}};
    guessed.guess.is_extreme = test_of_extremes(candidate->structure, read);
    guessed.guess.is_larger = test_of_excess(candidate->structure, read);
    let_witness_decide(witness, guessed.guess);
    return guessed;
  }
  return std::nullopt;
}

}  // namespace kaktus
