#include "harness/stress/stress.hpp"

#include <fmt/core.h>

#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/judge/choice.hpp"
#include "harness/judge/local_file_trial.hpp"
#include "harness/problem/checked_runner.hpp"
#include "harness/problem/other_answers.hpp"
#include "harness/problem/own_parts.hpp"
#include "harness/program/warm_runner.hpp"
#include "harness/stress/building.hpp"
#include "harness/stress/constants.hpp"
#include "harness/stress/crash.hpp"
#include "harness/stress/crash_site.hpp"
#include "harness/stress/findings_text.hpp"
#include "harness/stress/steps.hpp"

namespace kaktus {
namespace {

constexpr std::size_t inputs_to_hear_an_answer = 100;

void append(Words& notes, const Words& more) {
  notes.insert(notes.end(), more.begin(), more.end());
}

// Only a complaint that names a line of the solution counts, since the checks may also fail to start.
class UndefinedBehaviourRunner final : public Runner {
 public:
  UndefinedBehaviourRunner(Runner& checked, const BuiltSolution& built) : checked_(checked), built_(built) {}

  Outcome run(std::string_view input, const RunLimits& limits) override {
    Outcome outcome = checked_.run(input, limits);
    if (outcome.failure && read_trace(outcome.errors, built_.sources, *built_.program.value().language))
      outcome.failure->reason =
          "a bad index, an overflow or the like, which shows with the compiler's checks on";
    else
      outcome.failure.reset();
    return outcome;
  }

 private:
  Runner& checked_;
  const BuiltSolution& built_;
};

// One solution's way through the three steps.
class Stressing {
 public:
  Stressing(Problem problem, Builder& builder, const StressOptions& options, Stressed& stressed)
      : problem_(std::move(problem)),
        builder_(builder),
        options_(options),
        stressed_(stressed),
        search_(options.search) {
    if (!options.cold) search_.teachers = {&watchers_, true};
  }

  void run(const Solution& solution) {
    path_ = solution.path;
    for (const Family*& family : search_.families) family = &problem_.family(family->name);
    build_all_for_first_run(solution);
    search_.before_drawing = [this] {
      run_side_by_side(builds_for_drawing(problem_, search_.families), search_.jobs);
    };
    if (search_.families.empty())
      search_.first = cases_to_run_first(problem_, options_.stored, options_.trust, notes_);
    if (search_.avoids)
      std::erase_if(search_.first, [&](const Case& one) { return search_.avoids(one.load().input); });
    const bool is_doubtful = options_.trust == Trust::if_answered;
    const CaseSet known{.cases = is_doubtful ? search_.first : options_.stored};
    if (fs::is_directory(solution.path))
      build(with_program_chosen(problem_, known, builder_, solution, search_.jobs));
    if (!built_.program) return;
    notes_.insert(notes_.begin(), stressed_.result.notes.begin(), stressed_.result.notes.end());
    known_cases_ = known_cases(problem_, search_.first);
    if (search_.families.empty()) add_search_families(problem_, built_);
    try_first_input();
    const bool has_checked_turn = !problem_.can_solve() && !built_.program->language->sanitize.empty();
    if (has_checked_turn && search_.time) *search_.time /= 2;
    // What a failure teaches about how to run a program makes that failure void.
    while (!take_steps()) {
    }
    if (has_checked_turn && !stressed_.counterexample && !stressed_.result.stress.value().interrupted)
      search_with_checks();
  }

 private:
  Sandbox& sandbox() const { return builder_.host().sandbox; }

  // A folder's program is chosen, and so built, only when the samples are ready.
  void build_all_for_first_run(const Solution& solution) {
    const bool runs_stored =
        search_.families.empty() && !(options_.stored.empty() && problem_.recipe.samples.empty());
    Builds builds = builds_for_drawing(problem_, search_.families);
    // Stored cases need no generator. But a checker's build is the longest, and would leave the other cores
    // idle.
    const std::size_t idle_cores = problem_.checker.runs_programs() ? search_.jobs - 1 : 0;
    if (runs_stored) builds.resize(std::min(builds.size(), idle_cores));
    std::ranges::move(builds_for_judging(problem_), std::back_inserter(builds));
    if (!fs::is_directory(solution.path)) builds.emplace_back([&] { build(solution); });
    run_side_by_side(builds, search_.jobs);
  }

  void build(const Solution& solution) {
    if (!options_.cold)
      built_ = build_solution(problem_.rules, builder_, solution, stressed_.result, Purpose::warm);
    if (!built_.program) {
      // A compile error must be about the student's files alone.
      built_ = build_solution(problem_.rules, builder_, solution, stressed_.result);
      warmth_.go_cold(options_.cold ? "" : "it does not build with the warm server");
    } else if (const Language& language = *built_.program->language; language.warm_run.empty()) {
      warmth_.go_cold("kaktus cannot keep " + printable_line(language.title) + " warm");
    }
  }

  void try_first_input() try {
    if (known_cases_.empty() && problem_.parts.families.empty()) return;
    if (known_cases_.empty())
      known_cases_ = {InputStream(problem_, search_.families, search_.seed).next().data};
    supply_local_files(known_cases_.front(), std::nullopt);
  } catch (const JudgeError&) {
    // The search meets it again, and knows what it means.
  }

  bool supply_local_files(const CaseData& data, std::optional<Verdict> verdict) {
    std::optional<WithLocalFiles> supplied =
        try_local_files(problem_, sandbox(), built_, data, verdict, known_cases_);
    if (!supplied) return false;
    built_.program = std::move(supplied->program);
    append(notes_, supplied->notes);
    return true;
  }

  // False where they must be taken again.
  bool take_steps() {
    const Program& program = built_.program.value();
    ColdRunner fresh(sandbox(), program);
    WarmRunner warm(sandbox(), program, built_.limits);
    TestedProgram tested(problem_, built_.limits, fresh, warm, warmth_, program.executable.is_static);
    Search search(tested, search_);
    Findings findings;
    const bool completed = search_shrink_explain(tested, search, step_options(), findings);
    const std::optional<Finding>& finding = findings.finding;
    if (finding && !answer_stands(*finding)) return false;
    if (finding && completed && supply_local_files(finding->data, finding->evaluation.verdict)) return false;
    if (completed && !search.inputs().has_seen_an_answer()) require_an_answer();

    record_search(search, findings, completed);
    if (finding) record_finding(findings, completed);
    return true;
  }

  StepOptions step_options() {
    return {.seed = search_.seed,
            .explains = options_.explains,
            .settles_when_interrupted = options_.settles_when_interrupted,
            .stored = options_.stored,
            .on_shrinking = options_.on_shrinking,
            .avoids = search_.avoids,
            .watched_solution = [this] { return watchers_.program(0); },
            .watched_reference =
                [this] { return problem_.programs.reference ? watchers_.program(1) : stand_in_.program(0); }};
  }

  // A built-in reference cannot be watched, so an accepted example shows how much work is needed.
  std::optional<Specimen> accepted_example() {
    for (const fs::path& path : sorted_entries(problem_.files.examples / "accepted")) {
      if (has_extension(path, {".c", ".cpp"})) return example_as_specimen(problem_, builder_, {path}, "");
    }
    return std::nullopt;
  }

  // With no answers to compare, a bad index or an overflow would seldom show in an ordinary build.
  void search_with_checks() {
    const Program& program = built_.program.value();
    const auto checked = build_with_checks(builder_, built_.sources, *program.language,
                                           problem_.rules.building, program.local_files);
    if (!checked) return;
    UndefinedBehaviourRunner runner(*checked, built_);
    Warmth cold;
    cold.go_cold("");
    TestedProgram tested(problem_, built_.limits, runner, runner, cold, false);
    SearchOptions options = search_;
    options.teachers = {};
    for (Case& stored : options.first)
      stored.load = [load = stored.load] { return CaseData{.input = load().input, .has_answer = false}; };
    Search search(tested, options);
    Findings findings;
    const bool completed = search_shrink_explain(tested, search, step_options(), findings);
    if (findings.finding) {
      record_search(search, findings, completed);
      return record_finding(findings, completed);
    }
    stressed_.result.stress.value().interrupted = !completed;
    stressed_.result.notes.push_back(counted(search.cases_run(), "input") +
                                     " also ran with checks for bad indices and overflow");
  }

  void record_finding(const Findings& findings, bool completed) {
    const Finding& finding = findings.finding.value();
    Words& notes = stressed_.result.notes;
    stressed_.counterexample = finding.data;
    stressed_.result.counterexample = counterexample_of(problem_, findings);
    stressed_.result.counterexample->guessed = problem_.guess && finding.number > 0;
    append(notes, notes_on_findings(problem_, findings));
    if (problem_.guess && !problem_.checker.runs_programs() &&
        finding.evaluation.verdict == Verdict::wrong_answer) {
      if (const auto sign = sign_of_other_answers(finding.data.answer, finding.evaluation.outcome.output))
        notes.push_back(*sign);
    }
    if (completed && options_.explains) explain(findings);
  }

  // A warm or unsteady reference, or a checker that nothing satisfies, must not pass for the solution's
  // fault.
  bool answer_stands(const Finding& finding) {
    const SharedProgram& reference = problem_.programs.reference;
    const CaseData& data = finding.data;
    const auto is_it = [&](const Case& stored) {
      return stored.name == finding.stored_name && stored.load().input == data.input;
    };
    if (!reference || std::ranges::any_of(search_.first, is_it)) return true;
    const Outcome fresh = reference->run_afresh(data.input, {});
    if (fresh.failure) throw on_input(reference->failure(fresh), "shrinking", data.input);
    const Ruling ruling = problem_.checker.check(data, fresh.output);
    if (ruling.accepted) return true;
    if (fresh.output == data.answer)
      throw on_input(
          JudgeError("the checker rejects the answer of " + reference->title() + ": " + ruling.message),
          "the search", data.input);
    if (reference_went_cold_)
      throw on_input(JudgeError(reference->title() + " answers one input differently from run to run"),
                     "the search", data.input);
    reference->warmth().note_difference();
    reference_went_cold_ = true;
    return false;
  }

  // Two programs that print nothing agree on every input.
  void require_an_answer() const {
    const SharedProgram& reference = problem_.programs.reference;
    const auto has_answer = [&](const CaseData& known) { return !trim(problem_.solve(known.input)).empty(); };
    if (!reference || problem_.guess || problem_.checker.runs_programs() ||
        std::ranges::any_of(known_cases_, has_answer))
      return;
    InputStream inputs(problem_, search_.families, search_.seed);
    for (std::size_t count = 0; count < inputs_to_hear_an_answer && !problem_.parts.families.empty();
         ++count) {
      if (!trim(inputs.next().data.answer).empty()) return;
    }
    throw JudgeError(
        reference->title() +
        " prints nothing on any input, so there is no answer to compare. A program must read standard "
        "input and print its answer; a file that only defines a function, such as solution(), must also call "
        "it");
  }

  void record_search(const Search& search, const Findings& findings, bool completed) {
    const std::optional<Finding>& finding = findings.finding;
    SubmissionResult& result = stressed_.result;
    result.verdict = finding ? finding->evaluation.verdict : Verdict::accepted;
    result.stress = {.seed = search_.seed,
                     .cases_run = finding ? finding->number : search.cases_run(),
                     .stored_run = finding && finding->number == 0 ? 0 : search.stored_run(),
                     .seconds = milliseconds(search.time_spent()) / 1000,
                     .warm = warmth_.is_warm(),
                     .interrupted = !completed,
                     .out_of_time = completed && !finding && search.cases_run() > 0 &&
                                    search.cases_run() < search_.count.value_or(SIZE_MAX) &&
                                    !search.inputs().is_exhausted(),
                     .families = search.inputs().families_drawn(),
                     .distinct_answers = search.inputs().distinct_answers(),
                     .shrink_runs = findings.shrink_runs,
                     .guess = problem_.guess ? printable(problem_.guess->description) : "",
                     .answers_unchecked = !problem_.can_solve()};
    result.notes = notes_;
    if (const std::string reason = warmth_.reason_for_cold(); !reason.empty())
      result.notes.push_back("ran cold, with a new process for each input, because " + reason);
    if (const SharedProgram& reference = problem_.programs.reference;
        reference && !reference->warmth().is_warm())
      result.notes.push_back(reference->title() + " ran cold, because " +
                             reference->warmth().reason_for_cold());
    append(result.notes, notes_on_search(problem_, search, completed && !finding));
  }

  void explain(const Findings& findings) {
    const Finding& finding = findings.finding.value();
    Words& notes = stressed_.result.notes;
    const std::size_t before = notes.size();
    explain_failure(problem_, sandbox(), built_, finding.data, finding.evaluation, notes);
    const auto& crash = stressed_.result.counterexample.value().crash = locate_crash(
        {problem_, builder_, built_, known_cases_, search_.seed}, finding, findings.causes.empty());
    const bool is_explained = crash || findings.slowness || notes.size() > before || findings.varies ||
                              has_possible_causes(findings);
    // Without an answer, an edit that only ends the program early would pass.
    if (options_.repair.time > Duration() && finding.data.has_answer) repair(findings);
    const SubmissionResult& result = stressed_.result;
    if (!is_explained && !result.counterexample->likely_cause && !result.repair &&
        result.suspect_lines.empty())
      notes.emplace_back(
          "no cause was found; work this input through by hand, and compare each step with the program's");
  }

  // An edit must pass the secret cases too, and those that --family keeps out of the search.
  std::vector<Case> cases_for_an_edit() const {
    const bool has_secrets = options_.trust == Trust::only_samples;
    if (search_.families.empty() && !has_secrets) return search_.first;
    Words passed_over;
    return cases_to_run_first(problem_, options_.stored, has_secrets ? Trust::all : options_.trust,
                              passed_over);
  }

  void repair(const Findings& findings) {
    Counterexample& shown = stressed_.result.counterexample.value();
    if (options_.before_repair) options_.before_repair(stressed_.result);
    RepairFindings found =
        search_for_repair({.problem = problem_,
                           .builder = builder_,
                           .built = built_,
                           .path = path_,
                           .counterexample = findings.finding->data,
                           .failure = findings.finding->evaluation,
                           .stored = cases_for_an_edit(),
                           .draws_inputs = problem_.can_solve() && !problem_.parts.families.empty(),
                           .families = search_.families,
                           .crash = shown.crash,
                           .cause = findings.causes.size() == 1 ? findings.causes.front() : nullptr,
                           .seed = search_.seed,
                           .jobs = search_.jobs,
                           .cold = !warmth_.is_warm(),
                           .options = options_.repair,
                           .watchers = &watchers_});
    add_repair(found, stressed_.result);
    stressed_.patch = std::move(found.saved_patch);
    shown.likely_cause = found.cause != nullptr ? std::optional(found.cause->name) : std::nullopt;
    shown.lesson = found.cause != nullptr ? found.cause->lesson : "";
    if (found.interrupted) throw Interrupted{};
  }

  Problem problem_;  // with the families that are made for this solution
  Builder& builder_;
  const StressOptions& options_;
  Stressed& stressed_;
  SearchOptions search_;
  fs::path path_;
  BuiltSolution built_;
  Warmth warmth_;
  Watchers watchers_{{[this] {
                        return std::optional(Specimen{"", &builder_, problem_.rules.building, built_});
                      },
                      [this] { return reference_as_specimen(problem_); }}};
  Watchers stand_in_{{[this] { return accepted_example(); }}};
  std::vector<CaseData> known_cases_;
  Words notes_;  // of the build and the set-up
  bool reference_went_cold_ = false;
};

}  // namespace

Stressed stress(const Problem& problem, Builder& builder, const Solution& solution,
                const StressOptions& options) {
  Stressed stressed{.result = {.name = printable_line(solution.path.native()),
                               .verdict = Verdict::compile_error,
                               .score = 0}};
  if (const std::shared_ptr<Workshop>& workshop = problem.programs.workshop) {
    workshop->is_searching = true;
    workshop->keeps_warm = !options.cold;
  }
  try {
    Stressing(problem, builder, options, stressed).run(solution);
  } catch (const Interrupted&) {
    // Only the search for the wrong line was left.
    if (!stressed.counterexample || !options.settles_when_interrupted) throw;
    forget_interrupt();
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    stressed = {.result = {.name = stressed.result.name,
                           .language = stressed.result.language,
                           .message = printable(error.what())}};
  }
  return stressed;
}

}  // namespace kaktus
