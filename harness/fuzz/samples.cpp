// Two samples of one problem, from which the input is guessed.

#include "harness/fuzz/fuzzing.hpp"
#include "harness/guess/guess.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const auto [first, second] = files_in<2>(bytes.substr(0, 300));
  std::vector<CaseData> samples{{std::string(first), "1\n"}};
  if (!second.empty()) samples.push_back({std::string(second), "2\n"});
  const std::optional<Guessed> guessed = guess_input(samples, std::nullopt);
  if (!guessed) return;
  Random random(derive_seed(0, bytes, 0));
  for (const Family& family : guessed->parts.families) {
    try {
      const std::string input = family.generate(random, 0);
      expect(!objection_of(guessed->parts.validate, input), "a guessed input keeps to the guess");
      guessed->guess.is_extreme(input);
    } catch (const BarrenFamily&) {
      // A search passes over it too.
    }
  }
}

}  // namespace kaktus::fuzzing
