#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/results/results.hpp"

// What several reports say, so that they say it alike.
namespace kaktus {

inline constexpr std::string_view judge_error_notice =
    "This is a failure of kaktus, this machine or the problem's programs, not of the solution";
inline constexpr std::string_view secret_case_notice = "This case is secret, so its data is not shown.";
inline constexpr std::string_view secret_counterexample_notice =
    "The input is that of a secret case, so it is not shown.";

inline constexpr std::string_view nothing_to_run_name = "no program handed in";

inline bool has_failed(const CaseResult& run) {
  return run.verdict != Verdict::accepted;
}

// Whether hide_secrets has emptied it.
inline bool is_withheld(const Counterexample& found) {
  return found.secret && found.input.empty();
}

// With spaces for its newlines and tabs.
std::string one_line(std::string_view text);

// As join, without the empty parts.
std::string join_given(std::vector<std::string> parts, std::string_view separator);

// "60/100", or "60" where no maximum is known.
std::string out_of(double score, double max_score);
// As out_of, or "no mark", or "excused".
std::string mark_of(const SubmissionResult& submission);

// "passed 3 of 8; 4 not run".
std::string group_progress(const GroupResult& group);

// "chose b.cpp; added 5 points (judged 60)", without the reason.
std::string override_changes(const Override& decision, std::string_view before);
// With the reason; empty without an override.
std::string override_text(const SubmissionResult& submission);
// With those on its parts.
std::string all_overrides_text(const SubmissionResult& row);

// "flood: TEXT; pipe: TEXT", for those of the row's parts that have a text.
std::string by_problem(const SubmissionResult& row,
                       const std::function<std::string(const SubmissionResult&)>& text_of);

// "2 h late, 1 day begun: 10% off (80 → 72)"; empty without a deadline.
std::string lateness_text(const SubmissionResult& row);

// For the staff.
std::string why_no_mark(const SubmissionResult& row);

// A line with the file and line of a repair, or of the suspect lines. It is all that a student is told of
// them.
std::string places_to_look(const SubmissionResult& submission);

// "wrong answer on secret/4", or the like for a submission that failed in another way.
std::string outcome_of(const SubmissionResult& submission);

// Of a JE: who is not to blame, or what the staff must do.
std::string_view no_mark_notice(const SubmissionResult& submission);

// One line on why there is a CE or no mark; empty for other verdicts.
std::string reason_of(const SubmissionResult& submission);

// The name that no other submission of a class has: the student's key, or else the path.
const std::string& key_of(const SubmissionResult& submission);

// "2 s, 256 MiB of memory, ...".
std::string limits_text(const LimitsInForce& limits);

// What was judged, and on what terms, as labels and values.
using LabelledValues = std::vector<std::pair<std::string, std::string>>;
LabelledValues facts_of(const SubmissionResult& submission);

// Which column got the marks.
std::string roster_notice(const RosterGaps& roster);

// For a grading that has a shard.
std::string shard_notice(const Grading& grading);

// "28 students: 20 AC, 7 WA, 1 JE; mean 71.5, median 80".
std::string summary_of(const Results& results);

// In the order of each row's parts.
std::vector<std::string> problem_names(const Results& results);

// Of all submissions, in the order in which they first appear.
std::vector<std::string> group_names(const Results& results, std::size_t problem = 0);
const GroupResult* group_named(const SubmissionResult& submission, std::string_view name);

}  // namespace kaktus
