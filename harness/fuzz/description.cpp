// A YAML file with a description under `input:`, maybe a group's `where:`, and then an input for it.

#include "harness/described/described.hpp"
#include "harness/fuzz/fuzzing.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const auto [yaml, typed] = files_in<2>(bytes);
  const Yaml file = Yaml::load(saved(fresh_folder() / "problem.yaml", yaml), {}, 1);
  const ProblemParts parts = described_parts(file.at("input"), file.find("where"));
  Random random(derive_seed(0, bytes, 0));
  const std::string drawn = parts.families[random.below(2)].generate(random, 0);
  expect(!objection_of(parts.validate, drawn), "a generated input is valid");
  if (file.find("where"))
    expect(!objection_of(described_parts(file.at("input")).validate, drawn),
           "a group's input is valid for the whole");
  if (drawn.size() < 4 * kib) {
    expect(!objection_of(parts.validate, parts.vary(drawn, random)), "a variation is valid");
    const std::string patterned =
        std::ranges::find(parts.families, "patterns", &Family::name)->generate(random, 0);
    expect(!objection_of(parts.validate, patterned), "an input with patterns is valid");
    parts.bounds().touched_by(patterned);
  }
  for (const std::optional<std::string>& input : {std::optional(drawn), checked_tidy(parts, typed)}) {
    if (input && input->size() < 4 * kib) expect_valid_neighbours(parts, *input);
  }
}

}  // namespace kaktus::fuzzing
