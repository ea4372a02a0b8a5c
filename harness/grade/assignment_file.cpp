#include "harness/grade/assignment_file.hpp"

#include "harness/base/text.hpp"
#include "harness/base/unicode.hpp"
#include "harness/base/units.hpp"
#include "harness/base/yaml.hpp"
#include "harness/problem/cases.hpp"
#include "harness/source/language.hpp"

namespace kaktus {
namespace {

constexpr std::size_t max_assigned_problems = 50;
constexpr std::size_t max_title_bytes = 200;

const YamlKeys assignment_keys{
    {"", {"format", "assignment", "problems", "deadline", "late"}},
    {"problems.*",
     {"problem", "name", "points", "file", "cases", "time_limit", "memory_limit", "compare", "tolerance"}},
    {"late", {"per_day", "flat", "grace", "cutoff", "attempt"}}};

std::string title_in(const Yaml& value) {
  const std::string title(trim(value.text()));
  if (title.empty()) value.fail("the value is missing");
  return printable_line(file_name_as_text(title), max_title_bytes);
}

// "./flood" keeps its dot, which tells it from the built-in problem.
std::string path_from(const fs::path& file, const Yaml& value) {
  if (trim(value.text()).empty()) value.fail("the value is missing");
  const std::string path = value.text();
  return file.parent_path() /
         path.substr(file.has_parent_path() && path.starts_with("./") && !path.starts_with(".//") ? 2 : 0);
}

ProblemEntry entry_of(const Yaml& item, const fs::path& file, const Words& built_ins) {
  const Yaml problem = item.is_mapping() ? item.at("problem") : item;
  const bool is_built_in = std::ranges::count(built_ins, problem.text()) > 0;
  ProblemEntry entry{.problem = is_built_in ? problem.text() : path_from(file, problem),
                     .place = problem.placed("")};
  if (!item.is_mapping()) return entry;
  for (const auto& [key, value] : item.entries()) {
    if (key == "name") {
      entry.name = title_in(value);
    } else if (key == "points") {
      entry.points = value.parse(parse_number, 0.0, max_group_points);
    } else if (key != "problem") {
      if (trim(value.text()).empty()) value.fail("the value is missing");
      entry.options[replace_all(key, "_", "-")] = key == "cases" ? path_from(file, value) : value.text();
    }
  }
  return entry;
}

double parse_percent(std::string_view text) {
  text = trim(text);
  if (!text.ends_with('%'))
    throw UsageError("\"" + std::string(text) + "\" is no percentage; write it like 10%");
  return parse_number(text.substr(0, text.size() - 1), 0, 100);
}

Seconds parse_span(const std::string& text) {
  if (const auto span = text == "0" ? Seconds() : span_in(text)) return *span;
  throw UsageError("\"" + text + "\" is no span of time; write it like 15m, 2h or 3d");
}

void read_cutoff(const Yaml& cutoff, LateRule& rule) {
  rule.cutoff_after = cutoff.text() == "0" ? Seconds() : span_in(cutoff.text());
  if (rule.cutoff_after) return;
  rule.cutoff_at = cutoff.parse(parse_moment, rule.zone);
  if (*rule.cutoff_at < rule.deadline) cutoff.fail("this lies before the deadline");
}

LateRule late_rule_of(const Yaml& top) {
  const WrittenTime deadline = top.at("deadline").parse(parse_written_time);
  LateRule rule{deadline.time, deadline.zone};
  const std::optional<Yaml> late = top.find("late");
  if (!late) return rule;
  if (const auto per_day = late->find("per_day")) rule.percent_per_day = per_day->parse(parse_percent);
  if (const auto flat = late->find("flat"); flat && contains(flat->text(), "%")) {
    rule.flat_percent = flat->parse(parse_percent);
  } else if (flat) {
    rule.flat_points = flat->parse(parse_number, 0.0, max_group_points);
  }
  if (const auto grace = late->find("grace")) rule.grace = grace->parse(parse_span);
  if (const auto cutoff = late->find("cutoff")) read_cutoff(*cutoff, rule);
  if (const auto attempt = late->find("attempt")) {
    rule.attempt = attempt->choice<AttemptChoice>({{"latest", AttemptChoice::latest},
                                                   {"latest-in-time", AttemptChoice::latest_in_time},
                                                   {"best", AttemptChoice::best}});
  }
  return rule;
}

}  // namespace

bool is_assignment_file(const fs::path& path) {
  std::error_code absent;
  if (!has_extension(path, {".yaml", ".yml"}) || !fs::is_regular_file(path, absent)) return false;
  const Yaml top = Yaml::load(path, {}, 1);
  return top.find("assignment") || top.find("problems");
}

AssignmentFile read_assignment_file(const fs::path& file, const Words& built_ins) {
  const Yaml top = Yaml::load(file, assignment_keys, 1);
  AssignmentFile assignment{title_in(top.at("assignment"))};
  const Yaml problems = top.at("problems");
  for (const Yaml& item : problems.items()) assignment.problems.push_back(entry_of(item, file, built_ins));
  if (assignment.problems.empty() || assignment.problems.size() > max_assigned_problems)
    problems.fail("list from 1 to " + counted(max_assigned_problems, "problem"));
  if (top.find("deadline") || top.find("late")) assignment.late = late_rule_of(top);
  return assignment;
}

}  // namespace kaktus
