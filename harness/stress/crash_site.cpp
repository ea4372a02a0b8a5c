#include "harness/stress/crash_site.hpp"

#include <algorithm>

#include "harness/judge/hints.hpp"
#include "harness/stress/crash.hpp"

namespace kaktus {
namespace {

constexpr std::size_t inputs_to_clear_a_line = 6;

// A hash that overflows on purpose does so on inputs that pass too.
bool is_harmless(const CrashInquiry& inquiry, const CrashSite& site) {
  ColdRunner runner(inquiry.builder.host().sandbox, inquiry.built.program.value());
  std::vector<CaseData> others = inquiry.known_cases;
  InputStream inputs(inquiry.problem, inquiry.problem.small_families(), inquiry.seed);
  while (others.size() < inputs_to_clear_a_line && !inquiry.problem.small_families().empty())
    others.push_back(inputs.next().data);
  const auto passes = [&](const CaseData& data) {
    return evaluate(inquiry.problem, runner, data, inquiry.built.limits).passed();
  };
  std::erase_if(others, std::not_fn(passes));
  const auto trips_there = [&](const CaseData& data) {
    const std::optional<CrashSite> other =
        run_sanitized(inquiry.problem, inquiry.builder, inquiry.built, data.input, false);
    return other && other->file == site.file && other->line == site.line;
  };
  return !others.empty() && std::ranges::all_of(others, trips_there);
}

}  // namespace

std::optional<CrashSite> locate_crash(const CrashInquiry& inquiry, const Finding& finding,
                                      bool has_no_cause) {
  const Verdict verdict = finding.evaluation.verdict;
  // A wrong answer with no other explanation may come of an index out of range too.
  const bool is_suspect = verdict == Verdict::runtime_error ||
                          (verdict == Verdict::wrong_answer && has_no_cause &&
                           !output_mistake(finding.data.answer, finding.evaluation.outcome.output));
  if (is_suspect || has_no_cause) {
    auto site =
        run_sanitized(inquiry.problem, inquiry.builder, inquiry.built, finding.data.input, !is_suspect);
    if (site && (verdict != Verdict::wrong_answer || !is_harmless(inquiry, *site))) return site;
  }
  if (verdict == Verdict::wrong_answer && !lost_a_thread(finding.evaluation)) return std::nullopt;
  return read_trace(finding.evaluation.outcome.errors, inquiry.built.sources,
                    *inquiry.built.program.value().language);
}

}  // namespace kaktus
