#include "harness/report/html_part.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/units.hpp"
#include "harness/report/terminal.hpp"
#include "harness/report/wording.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_lines_on_the_page = 12;
constexpr std::size_t max_drawn_bytes = 64 * kib;

double tenths(double value) {
  return std::round(value * 10) / 10;
}

// Only a name that kaktus makes becomes a link.
Json exhibit_of(const Exhibit& exhibit) {
  const std::string_view folder = "failures/";
  const bool is_ours =
      exhibit.file.starts_with(folder) && exhibit.file.ends_with(".txt") &&
      exhibit.file.find_first_not_of("0123456789abcdef", folder.size()) == exhibit.file.size() - 4;
  Json json{{"text", exhibit.text}};
  if (is_ours) json["file"] = exhibit.file;
  if (is_ours || exhibit.text.size() < exhibit.bytes) json["size"] = format_size(exhibit.bytes);
  return json;
}

void add_differences(Json& json, const std::vector<LineDifference>& shown, std::size_t all) {
  for (const LineDifference& line : shown)
    json["differences"].push_back(
        Json::array({line.line, line.place, or_null(line.expected), or_null(line.actual)}));
  if (all > shown.size()) json["differing"] = all;
}

Json output_of(const CaseResult& failed) {
  Json json = Json::object();
  if (!failed.message.empty()) json["message"] = failed.message;
  if (!failed.kind.empty()) json["kind"] = failed.kind;
  if (!failed.transcript.empty()) json["transcript"] = failed.transcript;
  if (!failed.errors.empty()) json["errors"] = failed.errors;
  add_differences(json, failed.differences, failed.differing_lines);
  return json;
}

Json runs_of(const SubmissionResult& submission, CaseTable& cases, std::size_t budget_bytes) {
  Json runs = Json::array();
  std::size_t spent_bytes = 0;
  for (const CaseResult& run : submission.cases) {
    Json more;
    if (has_failed(run)) {
      more = spent_bytes <= budget_bytes ? output_of(run) : Json{{"isBrief", true}};
      spent_bytes += more.dump().size();
    }
    if (run.score) more["score"] = *run.score;
    runs.push_back(
        {cases.index_of(run), code_of(run.verdict), tenths(run.cpu_ms), tenths(run.wall_ms), run.memory_kib});
    if (!more.empty()) runs.back().push_back(std::move(more));
  }
  return runs;
}

Json groups_of(const SubmissionResult& submission, const std::vector<std::string>& names) {
  Json groups = Json::array();
  for (const std::string& name : names) {
    Json& json = groups.emplace_back();
    if (const GroupResult* group = group_named(submission, name)) {
      json = {{"score", group->score}, {"max", group->max_score},  {"passed", group->passed},
              {"cases", group->cases}, {"notRun", group->not_run}, {"progress", group_progress(*group)}};
    }
  }
  return groups;
}

Json counterexample_of(const Counterexample& found) {
  Json json{{"verdict", code_of(found.verdict)},
            {"message", found.message},
            {"isWithheld", is_withheld(found)},
            {"cause", or_null(found.likely_cause)},
            {"lesson", found.lesson},
            {"isGuessed", found.guessed},
            {"input", drawn_whole(found.input)},
            {"picture", drawn_whole(found.picture)},
            {"expected", first_lines(found.expected, max_lines_on_the_page)},
            {"actual", first_lines(found.actual, max_lines_on_the_page)},
            {"errors", found.errors}};
  if (std::max(split_lines(found.expected).size(), split_lines(found.actual).size()) > max_lines_on_the_page)
    add_differences(json, found.differences, found.differing_lines);
  if (const auto& crash = found.crash)
    json["crash"] = Json::array(
        {fmt::format("it goes wrong at {}:{} {}", crash->file, crash->line, crash->what), crash->code});
  return json;
}

// What the solution got wrong, and not what kaktus allowed it.
std::string mistake_of(const SubmissionResult& part) {
  if (part.counterexample && part.counterexample->likely_cause) return *part.counterexample->likely_cause;
  if (part.verdict == Verdict::accepted || part.verdict == Verdict::judge_error || has_nothing_to_run(part))
    return "";
  if (part.verdict == Verdict::compile_error) return "does not compile";
  const CaseResult* first = first_failure(part);
  if (first == nullptr || first->kind.empty()) return std::string(name_of(part.verdict));
  return first->kind.substr(0, first->kind.find(", at "));
}

Json pairs_of(const LabelledValues& values) {
  Json json = Json::array();
  for (const auto& [label, value] : values) {
    if (!value.empty()) json.push_back(Json::array({label, value}));
  }
  return json;
}

void add_search(const SubmissionResult& part, Json& json) {
  if (part.counterexample) json["found"] = counterexample_of(*part.counterexample);
  if (const auto& stress = part.stress)
    json["search"] = fmt::format("{} from seed {}", counted(stress->cases_run, "input"), stress->seed);
  if (const auto& repair = part.repair) {
    json["repair"] = {{"place", fmt::format("{}:{}", repair->file, repair->line)},
                      {"patch", repair->patch},
                      {"passed", repair->inputs_passed}};
  }
  for (const SuspectLine& line : part.suspect_lines)
    json["suspects"].push_back({{"place", fmt::format("{}:{}", line.file, line.line)},
                                {"code", line.code},
                                {"evidence", line.evidence}});
}

}  // namespace

std::size_t CaseTable::index_of(const CaseResult& run) {
  const auto [entry, is_new] = indices_.try_emplace(run.name, indices_.size());
  if (is_new) json_.push_back({{"name", run.name}, {"group", run.group}, {"sample", run.sample}});
  if (!run.input.empty()) json_[entry->second]["input"] = run.input;
  return entry->second;
}

std::size_t CaseTable::index_of(const WholeCase& whole) {
  const std::size_t index = index_of(CaseResult{.name = whole.name, .sample = whole.sample});
  json_[index]["whole"] = {{"input", exhibit_of(whole.input)}, {"expected", exhibit_of(whole.expected)}};
  return index;
}

std::string drawn_whole(const std::string& text) {
  return text.size() <= max_drawn_bytes ? text : first_lines(text, max_lines_on_the_page);
}

Json standing_of(const SubmissionResult& submission) {
  Json json{{"verdict", has_nothing_to_run(submission) ? "none" : code_of(submission.verdict)},
            {"score", or_null(submission.score)},
            {"max", submission.max_score}};
  if (submission.excused) json["isExcused"] = true;
  if (lacks_mark(submission)) json["noMark"] = no_mark_notice(submission);
  if (submission.override) json["override"] = override_text(submission);
  return json;
}

Json part_of(const SubmissionResult& part, ProblemTable& problem, std::size_t budget_bytes) {
  Json json = standing_of(part);
  json.update({{"file", part.file},
               {"outcome", outcome_of(part)},
               {"mistake", mistake_of(part)},
               {"notes", part.notes},
               {"message", message_lines(part).empty() ? "" : part.message},
               {"facts", pairs_of(facts_of(part))},
               {"groups", groups_of(part, problem.groups)},
               {"runs", runs_of(part, problem.cases, budget_bytes)}});
  if (const auto& limits = part.limits) {
    json["timeLimit"] = limits->time_ms;
    json["memoryLimit"] = limits->memory_kib;
  }
  if (const auto& whole = part.smallest_failure)
    json["smallest"] = {{"case", problem.cases.index_of(*whole)},
                        {"actual", exhibit_of(whole->actual)},
                        {"isCut", whole->actual_is_cut}};
  add_search(part, json);
  return json;
}

}  // namespace kaktus
