#include "harness/testset/promises.hpp"

#include <fnmatch.h>

#include <algorithm>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/yaml.hpp"
#include "harness/judge/scoring.hpp"
#include "harness/testset/expected_results.hpp"

namespace kaktus {
namespace {

constexpr Verdict ac = Verdict::accepted;
constexpr Verdict wa = Verdict::wrong_answer;
constexpr Verdict tle = Verdict::time_limit;
constexpr Verdict rte = Verdict::runtime_error;

const std::map<std::string, Promise> promises_of_2025{
    {"accepted", {.permitted = {ac}}},
    {"wrong_answer", {.permitted = {ac, wa}, .required = {wa}}},
    {"time_limit_exceeded", {.permitted = {ac, tle}, .required = {tle}}},
    {"run_time_error", {.permitted = {ac, rte}, .required = {rte}}},
    {"rejected", {.required = {wa, tle, rte}}},
    {"brute_force", {.permitted = {ac, tle, rte}, .required = {tle, rte}}}};

Verdict as_in_kattis(Verdict verdict) {
  return verdict == Verdict::memory_limit ? rte : verdict == Verdict::output_limit ? wa : verdict;
}

// A pattern names a path or a folder above it, and may offer choices in braces.
bool matches(std::string pattern, const std::string& name) {
  if (pattern.ends_with('/')) pattern.pop_back();
  if (contains(pattern, "{"))
    pattern =
        replace_all(replace_all(replace_all(join(words_of(pattern), ""), "{", "@("), "}", ")"), ",", "|");
  return ::fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

Promise read_promise(const Yaml& row, Promise promise) {
  for (const auto& [key, verdicts] :
       {std::pair{"permitted", &promise.permitted}, std::pair{"required", &promise.required}}) {
    const std::optional<Yaml> list = row.find(key);
    if (!list) continue;
    verdicts->clear();
    for (const Yaml& item : list->items())
      verdicts->insert(item.choice<Verdict>({{"AC", ac}, {"WA", wa}, {"TLE", tle}, {"RTE", rte}}));
  }
  if (row.text("use_for_time_limit") == "lower") promise.permitted.erase(tle);
  if (row.text("use_for_time_limit") == "upper") promise.required = {tle};
  return promise;
}

// Nothing where the row leaves it to the promise.
std::optional<bool> is_timed(const Yaml& row) {
  const std::optional<Yaml> value = row.find("use_for_time_limit");
  return value ? std::optional(is_among(ascii_lower(value->text()), "true lower")) : std::nullopt;
}

// A file, or the class that one holds.
std::string file_to_start(const fs::path& submission, const Yaml& entry_point) {
  if (!fs::is_directory(submission)) return "";
  const std::string name = entry_point.text();
  for (const std::string& file : list_files(submission, Links::follow, max_set_files)) {
    if (file == name || ("." + name).ends_with("." + fs::path(file).stem().string())) return file;
  }
  return "";
}

void check_language(const std::string& stated, const std::vector<Language>& languages, Example& example) {
  const Sources source = read_sources(example.solution.path, languages, "UTF-8", Links::follow);
  const std::vector<const Language*> found = candidate_languages(source, languages, false);
  if (!found.empty() && !is_called(*found.front(), stated))
    example.why_skipped = fmt::format("it is stated to be {}, and kaktus would run it as {}",
                                      printable_line(stated), found.front()->title);
}

void add_stated(const std::string& pattern, const Yaml& row, const std::vector<Language>& languages,
                Example& example) {
  // A row under a standard folder's own name changes that folder's rule, and any other adds one.
  if (!promises_of_2025.contains(pattern)) {
    example.promises.push_back(read_promise(row, {}));
  } else if (example.expected.empty()) {
    example.promises.front() = read_promise(row, example.promises.front());
    if (row.find("permitted") || row.find("required")) example.promised.reset();
  }
  for (const auto& [key, value] : row.entries()) {
    if (key == "entrypoint") example.solution.main = file_to_start(example.solution.path, value);
    if (key == "language") check_language(value.text(), languages, example);
    if (!value.is_mapping() || key == "authors") continue;
    const Promise& promise = example.promises.emplace_back(read_promise(value, {.cases = key}));
    if (is_timed(value).value_or(!promise.permitted.contains(tle))) example.timed_cases.push_back(key);
  }
}

void add_promises_of_2025(const std::vector<std::pair<std::string, Yaml>>& stated,
                          const std::vector<Language>& languages, Example& example) {
  const auto standard = promises_of_2025.find(*fs::path(example.name).begin());
  if (standard != promises_of_2025.end() && example.expected.empty()) example.promises = {standard->second};
  std::optional<bool> timed;
  for (const auto& [pattern, row] : stated) {
    if (!matches(pattern, example.name)) continue;
    add_stated(pattern, row, languages, example);
    if (is_timed(row)) timed = is_timed(row);
  }
  const auto is_never_slow = [](const Promise& promise) {
    return promise.cases == "*" && !promise.permitted.contains(tle);
  };
  if (timed == false) {
    example.timed_cases.clear();
  } else if (timed || example.expected == std::set{ac} ||
             std::ranges::any_of(example.promises, is_never_slow)) {
    example.timed_cases = {"*"};
  }
}

void add_expected_results(Example& example) {
  if (!example.promised) example.promised = verdict_called(fs::path(example.name).begin()->native());
  const std::optional<ExpectedResults> tag = expected_results_in(example.solution.path);
  if (!tag) return;
  if (!tag->unknown.empty())
    example.why_skipped = "its @EXPECTED_RESULTS@ is " + tag->unknown + ", which kaktus cannot check";
  example.expected = tag->verdicts;
  example.promised = example.expected.size() == 1 ? std::optional(*example.expected.begin()) : std::nullopt;
}

std::string codes_of(const std::set<Verdict>& verdicts) {
  Words codes;
  for (const Verdict verdict : verdicts) codes.emplace_back(code_of(verdict));
  return join(codes, " or ");
}

std::string breach_of(const Promise& promise, const std::vector<CaseResult>& cases) {
  bool has_any = false;
  bool has_required = false;
  for (const CaseResult& run : cases) {
    if (!matches(promise.cases, run.name)) continue;
    if (!promise.permitted.contains(as_in_kattis(run.verdict)))
      return fmt::format("{} on {}, where only {} is permitted", code_of(run.verdict), run.name,
                         codes_of(promise.permitted));
    has_any = true;
    has_required |= promise.required.contains(as_in_kattis(run.verdict));
  }
  return has_required || !has_any ? "" : "no case gives " + codes_of(promise.required);
}

std::string breach_of_score(const Problem& problem, const CaseSet& set, const Example& example,
                            double points) {
  constexpr double rounding = 1e-9;
  const Score scale = score_of_passes(set, {});
  if (!scale.best && scale.max_points <= 0) return "";
  const double best = scale.best.value_or(scale.max_points);
  const double shortfall = scale.lower_is_better ? points - best : best - points;
  if (problem.checker.gives_scores && shortfall < -rounding)
    return "its score is outside the package's range";
  if (example.is_partial) return shortfall <= rounding ? "it has the full score" : "";
  if (shortfall <= rounding || problem.checker.gives_scores) return "";
  return scale.lower_is_better ? "it is above the best score" : "it is below the full score";
}

std::string breach_of_groups(const Example& example, const SubmissionResult& result) {
  const std::optional<Words> stated = expected_groups_in(example.solution.path);
  if (!stated) return "it names no groups; add a comment such as @EXPECTED_GROUPS@: small, path";
  for (const std::string& name : *stated) {
    if (std::ranges::count(result.groups, printable_line(name), &GroupResult::name) == 0)
      return "the set has no group " + printable_line(name);
  }
  Words breaches;
  for (const GroupResult& group : result.groups) {
    const bool wins = group.passed == group.cases;
    if (wins != (std::ranges::count(*stated, group.name) > 0))
      breaches.push_back((wins ? "wins " : "loses ") + group.name);
  }
  return breaches.empty() ? "" : "it " + join(breaches, ", and ");
}

}  // namespace

void add_promises(const Problem& problem, std::vector<Example>& examples) {
  const fs::path file = problem.files.examples / "submissions.yaml";
  const bool is_legacy = problem.package.dialect == Dialect::kattis_legacy;
  const auto stated = !is_legacy && fs::exists(file) ? Yaml::load(file, {}, 1).entries()
                                                     : std::vector<std::pair<std::string, Yaml>>();
  for (Example& example : examples) {
    example.is_partial = is_legacy && example.name.starts_with("partially_accepted/");
    add_expected_results(example);
    if (is_legacy && example.promised == ac && !example.is_partial) example.timed_cases = {"*"};
    if (!is_legacy) add_promises_of_2025(stated, problem.programs.workshop->languages(), example);
    const bool promises_nothing =
        !example.promised && !example.is_partial && example.promises.empty() && example.expected.empty();
    if (promises_nothing && example.why_skipped.empty())
      example.why_skipped = "its folder promises no verdict";
  }
}

CaseSet cases_matching(const Words& patterns, CaseSet set) {
  std::erase_if(set.cases, [&](const Case& one) {
    return std::ranges::none_of(patterns,
                                [&](const std::string& pattern) { return matches(pattern, one.name); });
  });
  return set;
}

std::string broken_promise(const Problem& problem, const CaseSet& set, const Example& example,
                           const SubmissionResult& result) {
  if (result.verdict == Verdict::judge_error) return "";
  if (problem.package.dialect == Dialect::kaktus)
    return example.is_partial ? breach_of_groups(example, result) : "";
  for (const Promise& promise : example.promises) {
    if (std::string breach = breach_of(promise, result.cases); !breach.empty()) return breach;
  }
  std::set<Verdict> allowed = example.expected;
  if (example.promised || example.is_partial) allowed.insert(example.promised.value_or(ac));
  if (allowed.empty()) allowed = Promise().permitted;
  if (std::ranges::count(allowed, as_in_kattis(result.verdict), as_in_kattis) == 0)
    return fmt::format("{}, where {} is promised", code_of(result.verdict), codes_of(allowed));
  const bool has_a_score = problem.package.dialect == Dialect::kattis_legacy && allowed == std::set{ac};
  return has_a_score ? breach_of_score(problem, set, example, result.score.value_or(0)) : "";
}

}  // namespace kaktus
