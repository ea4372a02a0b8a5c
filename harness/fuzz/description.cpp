// A YAML file with a description under `input:`, and then an input for it.

#include "harness/described/described.hpp"
#include "harness/fuzz/fuzzing.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const auto [yaml, typed] = files_in<2>(bytes);
  const Yaml description = Yaml::load(saved(fresh_folder() / "problem.yaml", yaml), {}, 1).at("input");
  const ProblemParts parts = described_parts(description);
  Random random(derive_seed(0, bytes, 0));
  const std::string drawn = parts.families[random.below(2)].generate(random, 0);
  expect(!objection_of(parts.validate, drawn), "a generated input is valid");
  for (const std::optional<std::string>& input : {std::optional(drawn), checked_tidy(parts, typed)}) {
    if (input && input->size() < 4 * kib) expect_valid_neighbours(parts, *input);
  }
}

}  // namespace kaktus::fuzzing
