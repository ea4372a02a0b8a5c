#include "harness/testset/against.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/judge.hpp"
#include "harness/stress/stress.hpp"
#include "harness/testset/additions.hpp"

namespace kaktus {
namespace {

SubmissionResult judge_on(const Problem& problem, Builder& builder, const Solution& wrong,
                          const std::vector<GeneratedCase>& cases, std::size_t jobs) {
  CaseSet set;
  for (const GeneratedCase& made : cases) {
    if (!made.name.starts_with("sample/"))
      set.cases.push_back({.name = made.name, .load = [&made] { return made.data; }});
  }
  if (set.cases.empty()) return {.verdict = Verdict::accepted};
  return judge(problem, set, builder, {wrong}, {.jobs = jobs, .fail_fast = true}).front();
}

void throw_if_ours(const SubmissionResult& result) {
  if (result.verdict == Verdict::judge_error) throw JudgeError(result.name + ": " + result.message);
}

}  // namespace

Defeat defeat(const Problem& problem, Builder& builder, const Solution& wrong, const SearchOptions& search,
              const std::vector<Group>& groups, std::vector<GeneratedCase>& cases) {
  const std::string name = printable_line(wrong.path.native());
  const SubmissionResult judged = judge_on(problem, builder, wrong, cases, search.jobs);
  throw_if_ours(judged);
  if (judged.verdict == Verdict::compile_error)
    return {name, false, "it does not build; `kaktus judge` shows why"};
  if (const CaseResult* failed = first_failure(judged))
    return {name, true, fmt::format("{} on {}", code_of(failed->verdict), failed->name)};

  const Stressed stressed = stress(problem, builder, wrong,
                                   {.search = search, .explains = false, .settles_when_interrupted = false});
  throw_if_ours(stressed.result);
  if (!stressed.result.stress) return {name, false, "it does not build"};
  if (!stressed.counterexample) {
    return {
        name, false,
        fmt::format("it passed the set and {} more", counted(stressed.result.stress->cases_run, "input"))};
  }
  const CaseData& data = *stressed.counterexample;
  const Words folders =
      folders_for_addition(problem, groups, data.input, is_blow_up(stressed.result.verdict));
  if (folders.empty()) return {name, false, "it fails on an input that no group allows"};
  const Origin origin{.input = data.input, .defeats = printable_line(own_name_of(wrong.path))};
  for (const std::string& folder : folders)
    cases.push_back({name_of_addition(folder, origin, cases), origin, data});
  return {name, true,
          fmt::format("{} on {}, which was added", code_of(stressed.result.verdict), cases.back().name)};
}

}  // namespace kaktus
