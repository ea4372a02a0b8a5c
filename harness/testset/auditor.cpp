#include "harness/testset/auditor.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "harness/base/hash.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/scoring.hpp"
#include "harness/judge/workers.hpp"
#include "harness/testset/answers.hpp"
#include "harness/testset/generate.hpp"
#include "harness/testset/program_tests.hpp"
#include "harness/testset/promises.hpp"
#include "harness/testset/time_limit.hpp"

namespace kaktus {
namespace {

struct Inspection {
  std::string input_hash;
  std::string answer;
  std::size_t bytes = 0;
  std::optional<BadFile> unusable;
  std::vector<bool> passes;         // for each variant of each fault, in order
  std::vector<std::size_t> bounds;  // that it touches
};

// An example solution is judged as one.
std::vector<const KnownFault*> modelled_faults(const Problem& problem) {
  std::vector<const KnownFault*> faults;
  for (const KnownFault& fault : problem.parts.faults) {
    if (!fault.is_program) faults.push_back(&fault);
  }
  return faults;
}

Inspection inspect(const Problem& problem, const InputBounds& bounds, const Case& inspected) {
  const CaseData data = inspected.load();
  Inspection found{sha256(data.input), data.answer, data.input.size() + data.answer.size()};
  const std::string name = printable_line(inspected.name);
  if (const auto rule = inspected.validate ? objection_of(inspected.validate, data.input)
                                           : problem.rule_broken_by(data.input)) {
    found.unusable = {name, "invalid input: " + printable_line(replace_all(*rule, "\n", " "))};
    return found;
  }
  if (const auto rule = problem.rule_of_group_broken_by(inspected.group, data.input)) {
    found.unusable = {name, "invalid input: " + printable_line(*rule)};
    return found;
  }
  if (bounds.touched_by) found.bounds = bounds.touched_by(data.input);
  // A package's accepted solutions are all judged anyway.
  const bool has_reference =
      problem.can_solve() && problem.package.dialect == Dialect::kaktus && !problem.checker.interactor;
  if (const std::string right = has_reference ? problem.solve(data.input) : "";
      has_reference && !problem.checker.accepts(data, right)) {
    found.unusable = {name, "wrong answer file: the reference gives " + printable_line(right, 60)};
    return found;
  }
  for (const KnownFault* fault : modelled_faults(problem)) {
    for (std::size_t variant = 0; variant < fault->variants; ++variant) {
      const Behaviour model = fault->model(data.input, variant);
      found.passes.push_back(!model.failure && problem.checker.accepts(data, model.output));
    }
  }
  return found;
}

FaultAudit audit_fault(const KnownFault& fault, std::size_t first_column, const CaseSet& set,
                       const std::vector<Inspection>& rows) {
  FaultAudit audit{.name = fault.name, .variants = fault.variants, .only_slow = fault.only_slow};
  for (std::size_t variant = 0; variant < fault.variants; ++variant) {
    std::vector<bool> passed;
    Words caught_by;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      passed.push_back(rows[index].passes[first_column + variant]);
      if (!passed.back()) caught_by.push_back(printable_line(set.cases[index].name));
    }
    audit.score = std::max(audit.score, score_of_passes(set, passed).points);
    if (caught_by.empty()) ++audit.surviving_variants;
    if (variant == 0 || caught_by.size() < audit.caught_by.size()) audit.caught_by = std::move(caught_by);
  }
  return audit;
}

ExampleAudit summary_of(const Problem& problem, const CaseSet& set, const Example& example,
                        const SubmissionResult& result) {
  ExampleAudit audit{.name = printable_line(example.name),
                     .promised = example.promised,
                     .verdict = result.verdict,
                     .score = result.score,
                     .message = result.message,
                     .broken_promise = broken_promise(problem, set, example, result),
                     .limits = result.limits};
  // A package may count one verdict as another, or allow several.
  if (problem.package.dialect != Dialect::kaktus && audit.broken_promise.empty() &&
      (audit.promised || !example.expected.empty()) && result.verdict != Verdict::judge_error)
    audit.promised = result.verdict;
  if (example.must_fail)
    audit.promised = result.verdict == Verdict::accepted ? Verdict::wrong_answer : result.verdict;
  if (!result.cases.empty()) audit.cases_not_run = set.cases.size() - result.cases.size();
  for (const CaseResult& run : result.cases) {
    if (run.verdict != Verdict::accepted) audit.caught_by.push_back(run.name);
    audit.cpu_ms = std::max(audit.cpu_ms, run.cpu_ms);
    audit.memory_kib = std::max(audit.memory_kib, run.memory_kib);
  }
  return audit;
}

}  // namespace

Audit audit_cases(const Problem& problem, CaseSet& set, std::size_t jobs) {
  const InputBounds bounds = problem.parts.bounds ? problem.parts.bounds() : InputBounds();
  std::vector<Inspection> rows(set.cases.size());
  for_each_in_parallel(rows.size(), jobs, [&](std::size_t index) {
    try {
      rows[index] = inspect(problem, bounds, set.cases[index]);
    } catch (const OwnProgramFailed& error) {
      throw on_input(error, "the case " + set.cases[index].name, set.cases[index].load().input);
    }
  });

  Audit audit{.problem = problem.name,
              .folder = printable_line(set.folder.native()),
              .cases = rows.size(),
              .time_limit_ms = milliseconds(problem.rules.limits.time)};
  std::vector<Case> usable;
  Words answers;
  std::map<std::string, std::pair<std::string, std::string>> first_with_input;  // its name and its group
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const std::string name = printable_line(set.cases[index].name);
    audit.bytes += rows[index].bytes;
    if (rows[index].unusable) {
      audit.bad_files.push_back(*rows[index].unusable);
      continue;
    }
    // A package's groups share cases on purpose.
    if (const auto [first, is_new] =
            first_with_input.try_emplace(rows[index].input_hash, name, set.cases[index].group);
        !is_new && !set.scoring && repeats_a_case(problem, set.cases[index].group, first->second.second) &&
        repeats_a_case(problem, first->second.second, set.cases[index].group)) {
      audit.bad_files.push_back({name, "duplicate of " + first->second.first});
    }
    usable.push_back(std::move(set.cases[index]));
    answers.push_back(std::move(rows[index].answer));
  }
  set.cases = std::move(usable);
  std::erase_if(rows, [](const Inspection& row) { return row.unusable.has_value(); });

  audit.max_score = score_of_passes(set, {}).max_points;
  if (!answers.empty() && !problem.checker.runs_programs())
    audit.answers = spread_of(problem.checker.comparison, set, answers);
  for (std::size_t bound = 0; bound < bounds.names.size(); ++bound) {
    const auto touches = [&](const Inspection& row) { return std::ranges::count(row.bounds, bound) > 0; };
    if (std::ranges::none_of(rows, touches))
      audit.untouched_bounds.push_back(printable_line(bounds.names[bound]));
  }
  run_program_tests(problem, audit);
  std::size_t column = 0;
  for (const std::string& name : problem.package.unused_validators)
    audit.not_run.push_back({name, "kaktus does not know its language"});
  for (const KnownFault* fault : modelled_faults(problem)) {
    audit.faults.push_back(audit_fault(*fault, column, set, rows));
    column += fault->variants;
  }
  return audit;
}

void audit_examples(const Problem& problem, const CaseSet& set, const std::vector<Example>& examples,
                    Builder& builder, const JudgeOptions& options, Audit& audit) {
  std::vector<Solution> solutions;
  solutions.reserve(examples.size());
  for (const Example& example : examples) solutions.push_back(example.solution);
  const std::vector<SubmissionResult> results = judge(problem, set, builder, solutions, options);
  for (std::size_t index = 0; index < examples.size(); ++index)
    audit.examples.push_back(summary_of(problem, set, examples[index], results[index]));
  suggest_time_limit(problem, set, builder, examples, results, options.jobs, audit);
}

}  // namespace kaktus
