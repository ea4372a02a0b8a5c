#include "harness/grade/student_work.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/grade/part_results.hpp"
#include "harness/grade/totals.hpp"

namespace kaktus {
namespace {

bool lacks_program(const Work& work, std::size_t problem) {
  const Programs& programs = work.programs[problem];
  return programs.our_failure.empty() && (programs.candidates.empty() || programs.may_be_absent);
}

// Empty for a file of another attempt, where its name may be another file's.
std::string name_within(const Staged& staged, const std::optional<Upload>& chosen) {
  if (!chosen || chosen->attempt != staged.attempt) return "";
  return staged.later_names.contains(chosen->entry) ? chosen->entry : chosen->name;
}

}  // namespace

StudentWork::StudentWork(const Entrant& entrant, Circumstances known, Intake& intake)
    : entrant_(entrant), known_(std::move(known)), intake_(intake), attempts_(attempts_of(entrant)) {
  const std::optional<LateRule>& rule = intake.assignment.late;
  if (entrant.marked) {
    check_kept_marks(entrant, known_.decisions, rule);
    return;
  }
  const bool tries_all = rule && rule->attempt == AttemptChoice::best;
  plans_.resize(tries_all ? attempts_.size() : 1);
  for (std::size_t plan = 0; plan < plans_.size(); ++plan) {
    for (std::size_t problem = 0; problem < intake.assignment.tasks.size(); ++problem) {
      const std::size_t counting = counting_attempt(attempts_, problem, known_, rule);
      plans_[plan].push_back(&work_for(problem, tries_all ? plan : counting));
      plans_[plan].back()->is_wanted[problem] = true;
    }
  }
}

Work& StudentWork::work_for(std::size_t problem, std::size_t attempt) {
  const Decisions& decisions = known_.decisions;
  const std::size_t last = attempts_.size() - 1;
  if (!decisions.on(problem).file.empty())
    return take(fmt::format("problem {}", problem), decisions.on(problem), last, problem);
  if (!decisions.whole.file.empty()) return take("whole", decisions.whole, last, std::nullopt);
  return attempt_work(attempt);
}

Work& StudentWork::attempt_work(std::size_t attempt) {
  return *(by_attempt_[attempt] = &take(std::to_string(attempt), {}, attempt, std::nullopt));
}

Work& StudentWork::take(const std::string& key, const Decision& decision, std::size_t attempt,
                        std::optional<std::size_t> only) {
  const auto [entry, is_new] = works_.try_emplace(key);
  Work& work = entry->second;
  if (!is_new) return work;
  const std::deque<Task>& tasks = intake_.assignment.tasks;
  HandInRules rules = intake_.rules;
  rules.has_several_problems = tasks.size() > 1 && !only;
  work.handed = take_in(entrant_, decision, attempts_[attempt].attempt, rules, intake_.builder,
                        intake_.download, intake_.folder / std::to_string(++intake_.taken));
  const std::string judged = printable_line(work.handed.staged.attempt);
  const auto record = std::ranges::find(attempts_, judged, &Student::attempt);
  work.record = record == attempts_.end() ? attempts_[attempt] : *record;
  work.record.attempt = judged;
  work.programs.resize(tasks.size());
  work.is_wanted.resize(tasks.size());
  work.results.resize(tasks.size());
  for (std::size_t problem = 0; problem < tasks.size(); ++problem) {
    if (only.value_or(problem) != problem) continue;
    const std::string& encoding = known_.decisions.naming(&Override::encoding, problem).shown.encoding;
    work.programs[problem] = programs_in(work.handed, entrant_, decision, tasks[problem],
                                         encoding.empty() ? rules.encoding : encoding, intake_.builder);
  }
  if (!rules.has_several_problems) return work;
  for (const auto& [problem, own] : known_.decisions.by_problem) {
    if (!own.file.empty())
      work.decided[problem] = name_within(work.handed.staged, work_for(problem, attempt).handed.chosen);
  }
  intake_.to_share_out.push_back(&work);
  return work;
}

void StudentWork::take_in_other_attempts() {
  if (by_attempt_.empty() || intake_.assignment.tasks.size() == 1) return;
  for (std::size_t problem = 0; problem < plans_.front().size(); ++problem) {
    if (!lacks_program(*plans_.front()[problem], problem)) continue;
    for (std::size_t attempt = 0; attempt < attempts_.size(); ++attempt) attempt_work(attempt);
    return;
  }
}

std::vector<Work*> StudentWork::to_judge(std::size_t problem) {
  std::vector<Work*> wanted;
  for (auto& [key, work] : works_) {
    if (work.is_wanted[problem] && !work.programs[problem].candidates.empty()) wanted.push_back(&work);
  }
  return wanted;
}

std::vector<SubmissionResult> StudentWork::parts_by(const Plan& plan, bool takes_them) {
  std::vector<SubmissionResult> parts;
  for (std::size_t problem = 0; problem < plan.size(); ++problem) {
    SubmissionResult& judged = plan[problem]->results[problem];
    parts.push_back(part_result(*plan[problem], problem, intake_.assignment.tasks[problem],
                                takes_them ? std::move(judged) : judged));
  }
  return parts;
}

// The earliest of the best. One without a mark may be better than any but a full one.
void StudentWork::choose_plan() {
  if (plans_.size() == 1) return;
  std::vector<double> merits;
  for (const Plan& plan : plans_) {
    const SubmissionResult row = row_of_parts(intake_.assignment, entrant_, parts_by(plan, false), known_);
    merits.push_back(row.score.value_or(row.max_score - 1e-6));
  }
  plans_ = {plans_[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())]};
}

// A student may hand in only what has changed, or may have given the problem up.
std::string StudentWork::held_elsewhere(std::size_t problem) const {
  const Work& counting = *plans_.front()[problem];
  const std::optional<LateRule>& rule = intake_.assignment.late;
  if (intake_.assignment.tasks.size() == 1 || !lacks_program(counting, problem)) return "";
  if (!known_.decisions.naming(&Override::file, problem).file.empty()) return "";
  for (const auto& [attempt, work] : std::views::reverse(by_attempt_)) {
    const Work& other = *work;
    const Programs& programs = other.programs[problem];
    if (programs.candidates.empty() || programs.may_be_absent) continue;
    if (rule &&
        delay_of(*rule, timing_of(other.record, problem, known_, *rule)).kind == Delay::Kind::past_cutoff)
      continue;
    const Candidate& program = programs.candidates.front();
    const auto upload = std::ranges::find_if(entrant_.uploads, [&](const Upload& one) {
      return one.attempt == other.handed.staged.attempt && is_within(program.name, one.name);
    });
    return printable_line(upload == entrant_.uploads.end()
                              ? program.name
                              : upload->entry + program.name.substr(upload->name.size()));
  }
  return "";
}

bool StudentWork::is_given_something() const {
  const auto gives = [](const Decision& one) { return !one.file.empty() || one.shown.mark; };
  return gives(known_.decisions.whole) || known_.decisions.whole.shown.excused ||
         std::ranges::any_of(known_.decisions.by_problem, [&](const auto& one) { return gives(one.second); });
}

SubmissionResult StudentWork::take_row(Words& warnings) {
  if (!entrant_.marked) choose_plan();
  std::vector<SubmissionResult> parts =
      entrant_.marked ? kept_parts(entrant_) : parts_by(plans_.front(), true);
  for (std::size_t problem = 0; !entrant_.marked && problem < parts.size(); ++problem) {
    if (const std::string file = held_elsewhere(problem); !file.empty()) {
      withhold_mark(
          parts[problem], {file},
          fmt::format(
              "the attempt that counts has no file for this problem, but another has: {}\nname it in the "
              "column \"file\" of a sheet for --overrides, or give a mark there",
              file));
    } else if (entrant_.student.added && !is_given_something()) {
      withhold_mark(parts[problem], {}, "is not in the download, and no override gives a file or a mark");
    }
  }
  SubmissionResult row = row_of_parts(intake_.assignment, entrant_, std::move(parts), known_);
  settle_row(intake_.assignment, known_, row, warnings);
  return row;
}

const Candidate* StudentWork::program_of(const SubmissionResult& part, std::size_t problem) const {
  if (entrant_.marked || part.cases.empty() || part.verdict == Verdict::judge_error) return nullptr;
  const Programs& programs = plans_.front()[problem]->programs[problem];
  const auto shown = [](const Candidate& one) { return printable_line(one.name); };
  return programs.may_be_absent ? nullptr : &*std::ranges::find(programs.candidates, part.file, shown);
}

}  // namespace kaktus
