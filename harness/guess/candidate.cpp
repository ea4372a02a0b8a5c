#include "harness/guess/candidate.hpp"

#include "harness/base/text.hpp"
#include "harness/described/described.hpp"
#include "harness/guess/draft.hpp"
#include "harness/guess/structures.hpp"

namespace kaktus::guess {
namespace {

// `tiny`, `small` and `random`.
constexpr std::size_t plain_families = 3;

std::optional<Drafted> drafted(const Structure& structure, const Rows& rows, const Samples& samples,
                               const Evidence& evidence) try {
  Drafted made{"input:\n" + draft(structure, rows, evidence)};
  made.parts = described_parts(Yaml::of_text(made.text, "the guess").at("input"));
  for (const std::string& sample : samples.texts) made.parts.tidy(sample);
  return made;
} catch (const UsageError&) {
  return std::nullopt;
} catch (const InvalidInput&) {
  return std::nullopt;
}

}  // namespace

std::set<Slot> counts_of_cases(const Structure& structure, const Samples& samples) {
  const Slot first = slot_of(0, 0);
  const bool opens_with_a_repeat = structure.size() > 2 && structure[0].heads == 1 && !structure[0].size &&
                                   structure[1].is == Step::Is::repeat &&
                                   structure[1].size.value().uses(first) &&
                                   end_of(structure, 1) + 1 == structure.size();
  if (!opens_with_a_repeat) return {};
  bool has_a_line_each = true;
  for (std::size_t sample = 0; sample < samples.lines.size(); ++sample)
    has_a_line_each &= samples.lines[sample][0][0] == std::to_string(samples.answer_lines[sample]);
  const bool has_sizes_inside = std::any_of(structure.begin() + 2, structure.end(), [](const Step& step) {
    return step.size && step.heads == 0 && step.size->is_stated() && step.size->by != Size::By::counter;
  });
  const bool is_used_inside = std::any_of(structure.begin() + 2, structure.end(), [&](const Step& step) {
    return step.size && step.size->uses(first);
  });
  return (has_a_line_each || has_sizes_inside) && !is_used_inside ? std::set{first} : std::set<Slot>();
}

std::optional<Candidate> candidate_of(const Structure& structure, const Samples& samples, Evidence evidence) {
  const Rows rows = rows_of(structure, samples.lines).value();
  evidence.counts_of_cases = counts_of_cases(structure, samples);
  const std::optional<Drafted> wide = drafted(structure, rows, samples, evidence);
  if (!wide) return std::nullopt;
  evidence.stays_close = true;
  const Drafted close = drafted(structure, rows, samples, evidence).value_or(*wide);
  evidence.still_goes_higher = true;
  return Candidate{structure, *wide, close, drafted(structure, rows, samples, evidence).value_or(close)};
}

std::string draw(const Drafted& drafted, Random& random, std::size_t index) {
  return drafted.parts.families[index % plain_families].generate(random, index);
}

}  // namespace kaktus::guess
