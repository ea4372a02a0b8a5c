#include "harness/testset/verify.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/hash.hpp"
#include "harness/base/installation.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/workers.hpp"

namespace kaktus {
namespace {

struct Objection {
  enum class Kind { none, invalid, wrong_answer, too_slow };

  Kind kind = Kind::none;
  std::string detail;  // which may quote the case
};

using Kind = Objection::Kind;

// A group of a package may have rules of its own.
std::string valid_input_of(const Problem& problem, const Case& stored, const std::string& input) {
  if (!stored.validate) return problem.exact_form(input);
  const std::string plain = with_plain_lines(input);
  return objection_of(stored.validate, plain) ? (stored.validate(input), input) : plain;
}

Objection objection_to_answer(const Problem& problem, const CaseSet& set, const CaseData& data,
                              const std::string& right) {
  const Checker& checker = problem.checker;
  // A checker may take any output that is no worse than the answer, and so miss an answer that is too poor.
  // Only an answer that gen wrote is sure to be an output too.
  const bool asks_both_ways = checker.runs_programs() && !set.made_for.empty() && right != data.answer;
  try {
    if (checker.accepts(data, right) &&
        (!asks_both_ways || checker.accepts({data.input, right, data.arguments}, data.answer)))
      return {};
  } catch (const OwnProgramFailed& error) {
    // As a testlib checker does when an output is better than the answer.
    if (right == data.answer || error.passed_a_limit) throw;
    return {Kind::wrong_answer, error.what()};
  }
  return {Kind::wrong_answer, "the reference gives " + printable_line(trim(right), 60)};
}

Objection objection_to(const Problem& problem, const CaseSet& set, const Case& stored) {
  CaseData data = stored.load();
  std::string right;
  try {
    data.input = valid_input_of(problem, stored, data.input);
    if (const auto rule = problem.rule_of_group_broken_by(stored.group, data.input))
      throw InvalidInput(*rule);
    if (!problem.can_solve() || problem.checker.interactor) return {};
    right = problem.solve(data.input);
  } catch (const InvalidInput& error) {
    return {Kind::invalid, error.what()};
  } catch (const OwnProgramFailed& error) {
    if (error.passed_a_limit) return {Kind::too_slow};
    throw;
  }
  return objection_to_answer(problem, set, data, right);
}

// A package's accepted solution, which serves as its reference, may fail cases that its rules forgive.
void forgive_by_the_packages_rules(const CaseSet& set, std::vector<Objection>& objections) {
  std::vector<CaseMark> marks;
  for (const Objection& found : objections)
    marks.push_back({found.kind == Kind::wrong_answer ? Verdict::wrong_answer : Verdict::accepted});
  if (set.scoring(set.cases, marks).verdict != Verdict::accepted) return;
  std::ranges::replace(objections, Kind::wrong_answer, Objection(), &Objection::kind);
}

Words names_where(Kind kind, const CaseSet& set, const std::vector<Objection>& objections) {
  Words names;
  for (std::size_t index = 0; index < objections.size(); ++index) {
    if (objections[index].kind == kind) names.push_back(printable_line(set.cases[index].name));
  }
  return names;
}

std::string first_and_count(const Words& names) {
  return names.front() + (names.size() > 1 ? fmt::format(" (and {} more)", names.size() - 1) : "");
}

void refuse_if_any(Kind kind, const CaseSet& set, const std::vector<Objection>& objections,
                   const VerifyOptions& options) {
  const auto first = std::ranges::find(objections, kind, &Objection::kind);
  if (first == objections.end()) return;
  const bool may_quote =
      options.may_quote_secrets || set.cases[static_cast<std::size_t>(first - objections.begin())].is_sample;
  throw UsageError(fmt::format(
      "in {}, the case {} {}{}\n{}; `kaktus audit` lists every bad file", set.folder.string(),
      first_and_count(names_where(kind, set, objections)),
      kind == Kind::invalid ? "is not a valid input" : "has an answer that the reference contradicts",
      may_quote ? ": " + first->detail : "",
      set.made_for.empty()
          ? "correct the case, or the problem's program"
          : "write the set again with `kaktus gen PROBLEM --out " + shell_quoted(set.folder.native()) + "`"));
}

// Empty where no program runs, since the check is then as quick as the cache.
std::string key_of(const Problem& problem, const CaseSet& set, const std::string& cases_sha256) {
  if (!problem.programs.reference && problem.programs.validators.empty() && !problem.checker.runs_programs())
    return "";
  Fingerprint key;
  key.add(kaktus_identity()).add(cases_sha256).add(set.made_for).add(problem.settings());
  key.add(problem.files.validator_source ? problem.files.validator_source() : "");
  for (const Group& group : problem.recipe.groups) {
    const auto subtask = problem.recipe.subtasks.find(group.name);
    if (subtask != problem.recipe.subtasks.end())
      key.add(subtask->second.validator_source(group.name)).add(join(group.includes, "\n"));
  }
  key.add(problem.programs.reference ? problem.programs.reference->source().sha256 : "");
  key.add(std::to_string(problem.programs.workshop->limits.time.count()));
  for (const Validator& validator : problem.programs.validators)
    key.add(validator.program->source().sha256).add(join(validator.arguments, "\n"));
  return key.value();
}

std::string run_on_every_case(const Problem& problem, const CaseSet& set, const VerifyOptions& options) {
  std::vector<Objection> objections(set.cases.size());
  for_each_in_parallel(objections.size(), options.jobs, [&](std::size_t index) {
    const Case& stored = set.cases[index];
    try {
      objections[index] = objection_to(problem, set, stored);
    } catch (const JudgeError& error) {
      std::string_view words = error.what();
      throw JudgeError(fmt::format("cannot check the case {}: {}", printable_line(stored.name),
                                   options.may_quote_secrets || stored.is_sample ? words : take_line(words)));
    }
  });
  if (set.scoring) forgive_by_the_packages_rules(set, objections);
  refuse_if_any(Kind::invalid, set, objections, options);
  refuse_if_any(Kind::wrong_answer, set, objections, options);
  const Words unchecked = names_where(Kind::too_slow, set, objections);
  if (unchecked.empty()) return "";
  return "the answer of " + first_and_count(unchecked) +
         " is not checked, since the reference or the validator passes its limits there";
}

}  // namespace

void tidy_inputs(const Problem& problem, CaseSet& set, std::size_t jobs) {
  if (!problem.parts.tidy || !problem.programs.validators.empty() || set.folder.empty()) return;
  for_each_in_parallel(set.cases.size(), jobs, [&](std::size_t index) {
    CaseData data = set.cases[index].load();
    if (problem.is_valid(data.input)) return;
    try {
      data.input = problem.parts.tidy(data.input);
      set.cases[index].load = [data] { return data; };
    } catch (const InvalidInput&) {
      // It is for verify_set to refuse.
    }
  });
}

std::optional<std::string> verify_set(const Problem& problem, const CaseSet& set,
                                      const std::string& cases_sha256, const VerifyOptions& options) {
  if (set.folder.empty() || (!problem.can_validate() && !problem.can_solve())) return std::nullopt;
  const std::string key = key_of(problem, set, cases_sha256);
  const Cache cache(key.empty() || options.cache_root.empty() ? fs::path() : options.cache_root / "sets");
  const TemporaryFolder entry;
  if (!cache.restore(key, entry.path())) {
    write_file(entry.path() / "warning", run_on_every_case(problem, set, options));
    cache.store(key, entry.path());
  }
  std::string warning = read_file(entry.path() / "warning", mib);
  return warning.empty() ? std::nullopt : std::optional(std::move(warning));
}

}  // namespace kaktus
