// An answer and an output. The answer is also shrunk, as an input that no description explains.

#include "harness/base/unicode.hpp"
#include "harness/fuzz/fuzzing.hpp"
#include "harness/judge/evaluate.hpp"
#include "harness/judge/hints.hpp"
#include "harness/problem/text_shrinker.hpp"

namespace kaktus::fuzzing {

void try_bytes(std::string_view bytes) {
  const auto [answer, output] = files_in<2>(bytes);
  bool stricter_accepted = false;
  for (const Comparison& rules :
       {comparison_named("exact"), comparison_named("lines"), comparison_named("tokens"),
        kattis_comparison({"float_tolerance", "1e-6"})}) {
    const Ruling ruling = compare(rules, answer, output);
    expect(compare(rules, answer, answer).accepted, "the answer is right");
    expect(ruling.accepted || !stricter_accepted, "each comparison takes what the one before it takes");
    expect(!rules.space_matters || ruling.accepted == (answer == output), "exact means the same bytes");
    stricter_accepted = ruling.accepted;
    if (ruling.accepted) continue;
    const CaseResult result = describe(
        {}, {answer, answer},
        {Verdict::wrong_answer, ruling.message, {.output = output, .errors = output}, ruling}, false);
    expect(!result.differences.empty(), "a wrong answer shows a difference");
    expect(result.errors == printable(result.errors) && !decode(result.input).replaced,
           "a result is printable");
  }
  output_mistake(answer, output);
  expect_valid_neighbours({.shrinker = text_shrinker()}, answer);
}

}  // namespace kaktus::fuzzing
