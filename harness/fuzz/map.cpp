// An input of each built-in problem.

#include <built_in_problems.hpp>

#include "harness/fuzz/fuzzing.hpp"

namespace kaktus::fuzzing {
namespace {

const std::vector<ProblemParts>& all_parts() {
  static const std::vector<ProblemParts> all = [] {
    std::vector<ProblemParts> made;
    for (const BuiltIn& built_in : built_in_problems) made.push_back(built_in.parts());
    return made;
  }();
  return all;
}

}  // namespace

void try_bytes(std::string_view bytes) {
  for (const ProblemParts& parts : all_parts()) {
    const std::optional<std::string> input = parts.tidy ? checked_tidy(parts, bytes) : std::nullopt;
    if (!input) continue;
    expect(parts.solve(*input).ends_with('\n'), "an answer ends its line");
    if (parts.draw) parts.draw(*input);
    expect_valid_neighbours(parts, *input);
  }
}

}  // namespace kaktus::fuzzing
