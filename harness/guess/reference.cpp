#include "harness/guess/reference.hpp"

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/problem/checked_runner.hpp"
#include "harness/problem/other_answers.hpp"

namespace kaktus {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t shown_lines = 8;
constexpr Duration least_patience = 250ms;

std::string excerpt(const std::string& title, std::string_view text) {
  return fmt::format("\n{}:\n{}", title,
                     trim(text).empty() ? "(nothing)" : trim_end(first_lines(text, shown_lines)));
}

std::unique_ptr<CheckedRunner> with_checks(OwnProgram& reference) {
  const Sources sources = reference.source();
  Workshop& workshop = reference.workshop();
  const std::vector<const Language*> languages =
      candidate_languages(sources, workshop.builder().languages(), false);
  return languages.empty()
             ? nullptr
             : build_with_checks(workshop.builder(), sources, *languages.front(), workshop.building);
}

}  // namespace

std::optional<std::string> fault_on_samples(const Problem& problem, const std::vector<CaseData>& samples) {
  OwnProgram& reference = *problem.programs.reference;
  for (const CaseData& sample : samples) {
    const Outcome outcome = reference.run_afresh(sample.input, {});
    if (outcome.failure) return on_input(reference.failure(outcome), "a sample", sample.input).what();
    if (problem.checker.accepts(sample, outcome.output)) continue;
    const std::string advice =
        sign_of_other_answers(sample.answer, outcome.output)
            .value_or(
                "check that it solves this problem, and that the sample was copied whole; if several "
                "answers are right, the problem needs a checker, which --checker names");
    return fmt::format("{} does not give a sample's answer; {}{}{}{}", reference.title(), advice,
                       excerpt("the input", sample.input), excerpt("the sample's answer", sample.answer),
                       excerpt("the reference's", outcome.output));
  }
  return std::nullopt;
}

guess::Reference as_witness(const Problem& problem, const std::vector<CaseData>& samples) {
  const SharedProgram reference = problem.programs.reference;
  Duration slowest{};
  for (const CaseData& sample : samples)
    slowest = std::max(slowest, reference->run_afresh(sample.input, {}).cpu);
  const Duration patience = least_patience + 4 * slowest;
  const auto run = [reference, patience](std::string_view input) {
    Outcome outcome = reference->run(input, {}, patience);
    return outcome.failure ? std::nullopt : std::optional(std::move(outcome.output));
  };
  const auto trips = [reference, built = std::make_shared<OncePerKey<std::unique_ptr<CheckedRunner>>>()](
                         std::string_view input) {
    const std::unique_ptr<CheckedRunner>& checked = built->get("", [&] { return with_checks(*reference); });
    if (!checked) return false;
    // A value that was never set can make the checked build alone run without end.
    const RunLimits& limits = reference->workshop().limits;
    const Outcome outcome = checked->run(input, limits);
    return outcome.failure || outcome.cpu > limits.time;
  };
  RunLimits& limits = reference->workshop().limits;
  limits.time = std::min<Duration>(limits.time, 1s + 4 * slowest);
  std::string source;
  for (const SourceFile& file : reference->source().files) source += file.text;
  return {run, trips, source};
}

}  // namespace kaktus
