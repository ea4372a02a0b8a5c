#include "harness/report/html_data.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "harness/base/text.hpp"
#include "harness/base/units.hpp"
#include "harness/report/found_report.hpp"
#include "harness/report/html_part.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

// For what the programs printed on failing cases, shared equally. A first failure is always shown.
constexpr std::size_t output_budget_bytes = 6 * mib;

Json student_of(const SubmissionResult& row) {
  const Student student = row.student.value_or(Student{});
  Json json = standing_of(row);
  json.update({{"name", row.name},
               {"key", key_of(row)},
               {"id", student.id},
               {"email", student.email},
               {"late", student.late}});
  if (const auto& late = row.lateness) {
    json["lateness"] = {{"submitted", late->submitted},
                        {"account", late->account},
                        {"before", or_null(late->before)},
                        {"after", or_null(late->after)}};
  }
  return json;
}

Json found_inputs_of(const Results& results, std::size_t problem) {
  Json inputs = Json::array();
  for (const FoundInput& found : found_inputs(results, problem)) {
    Json& json = inputs.emplace_back(
        Json{{"input", drawn_whole(found.example->input)}, {"defeats", defeats_text(found)}});
    for (const SubmissionResult* row : found.defeated)
      json["students"].push_back(row - results.submissions.data());
  }
  return inputs;
}

Json settings_of(const Results& results) {
  Json facts = Json::array();
  const auto add = [&](const std::string& label, const std::string& value) {
    if (!value.empty()) facts.push_back(Json::array({label, value}));
  };
  std::set<std::pair<std::string, std::string>> languages;
  for (const SubmissionResult& row : results.submissions) {
    for (const SubmissionResult& part : parts_of(row)) {
      if (part.language && part.limits && !part.toolchain.empty())
        languages.emplace((row.parts.empty() ? "" : part.name + ", ") + *part.language,
                          part.toolchain + "; " + limits_text(*part.limits));
    }
  }
  for (const AssignedProblem& problem :
       results.grading ? results.grading->problems : std::vector<AssignedProblem>())
    add(problem.name, fmt::format("{} points; kaktus judge {} SOLUTION; cases {}", points(problem.points),
                                  problem.options, problem.cases_sha256));
  for (const auto& [language, terms] : languages) add(language, terms);
  add("Sandbox", results.sandbox.empty() ? "none" : join(results.sandbox, ", "));
  add("Options",
      join_given({results.strict ? "--strict" : "", results.secrets_hidden ? "--reveal samples" : ""}, " "));
  add("Cases SHA-256", results.cases_sha256);
  if (const auto& grading = results.grading) {
    for (const RememberedOption& option : grading->options.value_or(std::vector<RememberedOption>()))
      add("--" + option.name, option.value);
    if (grading->roster) add("Roster", roster_notice(*grading->roster));
    add("Settings SHA-256", grading->settings_sha256);
    add("Class SHA-256", grading->class_sha256);
  }
  add("kaktus", results.kaktus_version);
  return facts;
}

Json page_of(const Results& results) {
  Grading grading = results.grading.value_or(Grading{});
  if (grading.shard) grading.warnings.push_back(shard_notice(grading));
  const RosterGaps gaps = grading.roster.value_or(RosterGaps{});
  if (!gaps.to_excuse.empty()) grading.warnings.push_back(roster_notice(gaps));
  Json page{{"isClass", results.grading.has_value()},
            {"isAssignment", is_assignment(results)},
            {"lateRule", grading.late_rule},
            {"foundAdvice", found_inputs_advice},
            {"secretsHidden", results.secrets_hidden},
            {"facts", settings_of(results)},
            {"warnings", grading.warnings},
            {"withoutSubmission", gaps.without_submission},
            {"notOnRoster", gaps.not_on_roster},
            {"secretCase", secret_case_notice},
            {"secretCounterexample", secret_counterexample_notice}};
  for (int number = 0; number <= static_cast<int>(Verdict::judge_error); ++number)
    page["verdicts"][code_of(static_cast<Verdict>(number))] = name_of(static_cast<Verdict>(number));
  page["verdicts"]["none"] = nothing_to_run_name;
  return page;
}

}  // namespace

std::string html_data(const Results& results) {
  const std::vector<std::string> names = problem_names(results);
  std::vector<ProblemTable> problems;
  for (std::size_t index = 0; index < names.size(); ++index)
    problems.push_back({group_names(results, index)});
  // Student by student, since one tree of a large class takes many times the memory of its text.
  std::string text = R"({"students":[)";
  for (const SubmissionResult& row : results.submissions) {
    Json student = student_of(row);
    for (std::size_t index = 0; index < names.size(); ++index)
      student["parts"].push_back(part_of(parts_of(row)[index], problems[index],
                                         output_budget_bytes / results.submissions.size() / names.size()));
    text += (text.back() == '[' ? "\n" : ",\n") + student.dump();
  }
  Json page = page_of(results);
  for (std::size_t index = 0; index < names.size(); ++index) {
    page["problems"].push_back({{"name", names[index]},
                                {"groups", problems[index].groups},
                                {"cases", problems[index].cases.json()},
                                {"foundNotice", found_inputs_notice(results, index)},
                                {"foundInputs", found_inputs_of(results, index)}});
  }
  text += "],\n" + page.dump().substr(1);
  return text;
}

}  // namespace kaktus
